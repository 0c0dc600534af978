#include "knn/regions/duplicates.hpp"

#include "base/random.hpp"
#include "base/work_meter.hpp"
#include "knn/regions/layers.hpp"
#include "knn/regions/reduced_rows.hpp"

#include <bit>
#include <limits>
#include <numeric>

namespace knn::inline neighbours {
namespace {

std::uint32_t hash_of(Row point) {
  std::uint64_t hash = 0;
  for (const double value : point) {
    hash = std::rotl(hash, 29) * 5 + std::bit_cast<std::uint64_t>(value + 0.0);
  }
  return static_cast<std::uint32_t>(scramble(hash));
}

/// A Bloom filter that counts to two. It clears most hashes without a branch or a big table.
class RepeatFilter {
public:
  explicit RepeatFilter(std::size_t count) : words_(std::bit_ceil(count / 2 + 1)) {}

  void add(std::uint32_t hash) {
    Word& word = words_[index_of(hash)];
    word.twice |= word.once & bit_of(hash);
    word.once |= bit_of(hash);
  }
  bool may_repeat(std::uint32_t hash) const {
    return (words_[index_of(hash)].twice & bit_of(hash)) != 0;
  }

private:
  struct Word {
    std::uint32_t once;
    std::uint32_t twice;
  };

  std::size_t index_of(std::uint32_t hash) const { return hash & (words_.size() - 1); }
  static std::uint32_t bit_of(std::uint32_t hash) { return 1U << (hash >> 27U); }

  std::vector<Word> words_;
};

/// Kept out of the job, in whose frame a loop's variables cannot stay in registers.
[[gnu::noinline]] void hash_sites(std::span<const Site> sites, std::uint32_t* hashes,
                                  RepeatFilter& filter) {
  for (const Site& site : sites) {
    *hashes = hash_of(std::array{site.uv[0], site.uv[1], site.rest_w[1]});
    filter.add(*hashes++);
  }
}

/// The places in `hashes` of those that may repeat.
std::vector<std::uint32_t> suspects_among(const std::vector<std::uint32_t>& hashes,
                                          const RepeatFilter& filter) {
  std::vector<std::uint32_t> suspects(hashes.size());
  std::size_t count = 0;
  for (std::uint32_t at = 0; at < hashes.size(); ++at) {
    suspects[count] = at;
    count += filter.may_repeat(hashes[at]) ? 1 : 0;
  }
  suspects.resize(count);
  return suspects;
}

} // namespace

Job<WalkedRows> find_duplicates(const RegionMap* map, std::vector<std::uint32_t> rows,
                                std::span<const Site> sites) {
  // Duplicates have the same site, which clears most rows without reading their features.
  WorkMeter meter;
  RepeatFilter filter(rows.size());
  std::vector<std::uint32_t> hashes(rows.size());
  constexpr std::size_t batch = 1024;
  for (std::size_t at = 0; at < rows.size(); at += batch) {
    hash_sites(sites.subspan(at, std::min(batch, rows.size() - at)), &hashes[at], filter);
    if (meter.due_after(6 * batch)) {
      co_yield share_of(at, 2 * rows.size());
    }
  }
  const std::vector<std::uint32_t> suspects = suspects_among(hashes, filter);
  co_yield 0.5;

  WalkedRows walked{std::move(rows), std::move(hashes), {}};
  std::iota(walked.first_of.begin(), walked.first_of.end(), 0U);
  walked.eligible = walked.first_of;
  struct Slot {
    std::uint32_t hash;
    std::uint32_t first;
    std::uint32_t copies;
  };
  std::vector<Slot> slots(std::bit_ceil(2 * suspects.size()));
  constexpr std::uint32_t spare = std::numeric_limits<std::uint32_t>::max();
  const std::size_t k = neighbours_needed(*map);
  ReducedRows reduced_rows(*map->model, map->request.slice);
  ReducedRow reduced;
  for (const std::uint32_t row : suspects) {
    reduced_rows.reduce(walked.in_model[row], reduced);
    const std::uint32_t hash = hash_of(reduced.values);
    const auto holds_other = [&](const Slot& slot) {
      return slot.copies > 0 &&
             (slot.hash != hash || reduced_rows.of(walked.in_model[slot.first]) != reduced);
    };
    std::size_t place = hash & (slots.size() - 1);
    while (holds_other(slots[place])) {
      place = (place + 1) & (slots.size() - 1);
    }
    Slot& slot = slots[place];
    slot = {hash, slot.copies > 0 ? slot.first : row, slot.copies + 1};
    walked.first_of[row] = slot.first;
    walked.eligible[row] = slot.copies > k ? spare : row;
    walked.has_duplicates = walked.has_duplicates || slot.copies > 1;
    if (meter.due_after(60 + 5 * map->model->features())) {
      co_yield share_of(sites.size() + row, 2 * sites.size());
    }
  }
  std::erase(walked.eligible, spare);
  co_return walked;
}

} // namespace knn::inline neighbours

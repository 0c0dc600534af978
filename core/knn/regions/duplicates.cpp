#include "knn/regions/duplicates.hpp"

#include "base/random.hpp"
#include "base/work_meter.hpp"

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
[[gnu::noinline]] void hash_rows(const Matrix& points, std::span<const std::uint32_t> rows,
                                 std::uint32_t* hashes, RepeatFilter& filter) {
  for (const std::uint32_t row : rows) {
    *hashes = hash_of(points.row(row));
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

Job<Duplicates> find_duplicates(std::shared_ptr<const Model> model, std::vector<std::uint32_t> rows,
                                std::size_t k) {
  const Matrix& points = model->points();
  WorkMeter meter;
  RepeatFilter filter(rows.size());
  std::vector<std::uint32_t> hashes(rows.size());
  constexpr std::size_t batch = 1024;
  for (std::size_t at = 0; at < rows.size(); at += batch) {
    hash_rows(points, std::span(rows).subspan(at, std::min(batch, rows.size() - at)), &hashes[at],
              filter);
    if (meter.due_after(batch * (4 + points.columns()))) {
      co_yield share_of(at, 2 * rows.size());
    }
  }
  const std::vector<std::uint32_t> suspects = suspects_among(hashes, filter);
  co_yield 0.5;

  std::vector<std::uint32_t> first_of(points.rows());
  std::iota(first_of.begin(), first_of.end(), 0U);
  struct Slot {
    std::uint32_t hash;
    std::uint32_t first_row;
    std::uint32_t copies;
  };
  std::vector<Slot> slots(std::bit_ceil(2 * suspects.size()));
  constexpr std::uint32_t spare = std::numeric_limits<std::uint32_t>::max();
  for (const std::uint32_t at : suspects) {
    const std::uint32_t hash = hashes[at];
    const Row point = points.row(rows[at]);
    const auto holds_other = [&](const Slot& slot) {
      return slot.copies > 0 &&
             (slot.hash != hash || !std::ranges::equal(points.row(slot.first_row), point));
    };
    std::size_t place = hash & (slots.size() - 1);
    while (holds_other(slots[place])) {
      place = (place + 1) & (slots.size() - 1);
    }
    Slot& slot = slots[place];
    slot = {hash, slot.copies > 0 ? slot.first_row : rows[at], slot.copies + 1};
    first_of[rows[at]] = slot.first_row;
    rows[at] = slot.copies > k ? spare : rows[at];
    if (meter.due_after(20 + 3 * point.size())) {
      co_yield share_of(rows.size() + at, 2 * rows.size());
    }
  }
  std::erase(rows, spare);
  co_return Duplicates{std::move(first_of), std::move(rows)};
}

} // namespace knn::inline neighbours

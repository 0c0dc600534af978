#include "knn/regions/block_search.hpp"

#include "knn/regions/kth_selector.hpp"

#include <array>
#include <utility>

namespace knn::inline neighbours {
namespace {

constexpr std::size_t side = Tile::block_size;
/// The most keys that registers can keep sorted.
constexpr std::size_t most_sorted = 15;
constexpr std::int16_t greatest_short = std::numeric_limits<std::int16_t>::max();

/// The `Rank`-th smallest key of each cell, or with a `flip` of -1 the `Rank`-th greatest.
template <std::size_t Rank>
void sort_to_rank(const ShortBlock* first_key, std::size_t count, std::int16_t flip,
                  ShortBlock& found) {
  const std::span keys(first_key, count);
  constexpr std::size_t together = Rank <= 2 ? 4 : Rank <= 5 ? 2 : 1;
  const Shorts flips = shorts_of(flip);
  for (std::size_t first = 0; first < side; first += together) {
    Shorts kept[together][Rank];
#pragma GCC unroll 16
    for (std::size_t i = 0; i < together * Rank; ++i) {
      kept[i / Rank][i % Rank] = shorts_of(greatest_short);
    }
#pragma GCC unroll 1
    for (const ShortBlock& key : keys) {
#pragma GCC unroll 4
      for (std::size_t row = 0; row < together; ++row) {
        insert_sorted<false>(kept[row], Rank, key[first + row] ^ flips);
      }
    }
    for (std::size_t row = 0; row < together; ++row) {
      found[first + row] = kept[row][Rank - 1] ^ flips;
    }
  }
}

constexpr auto sorters = []<std::size_t... Ranks>(std::index_sequence<Ranks...>) {
  return std::array{sort_to_rank<Ranks + 1>...};
}(std::make_index_sequence<most_sorted>());

template <class Join>
void join_terms(const Shorts* across, const Shorts* upwards, std::size_t stride,
                std::span<ShortBlock> keys, Join join) {
  for (ShortBlock& key : keys) {
    const Shorts term = *across;
    for (std::size_t row = 0; row < side; ++row) {
      std::int16_t other = 0;
      __builtin_memcpy(&other, reinterpret_cast<const char*>(upwards) + 2 * row, 2);
      key[row] = join(term, shorts_of(other));
    }
    across += stride;
    upwards += stride;
  }
}

} // namespace

bool BlockSearch::start(const Tile& tile, const Candidates& candidates) {
  count_ = candidates.open.size();
  wanted_ = candidates.wanted;
  const std::size_t most = tile.size == side ? most_rows : tile.size == 2 * side ? 9 : 0;
  if (count_ == 0 || count_ > most || std::min(wanted_, count_ - wanted_) > most_sorted) {
    return false;
  }
  x_ = tile.x;
  y_ = tile.y;
  length_ = tile.size / side;
  choice_.keys = keys_.reserve(count_);
  return distance_bounds_.tabulate(tile, candidates.open, terms_.reserve(count_ * 2 * length_),
                                   coarse_);
}

const BlockSearch::Choice& BlockSearch::choose(const Tile& block) {
  const Shorts* const across = terms_.data() + (block.x - x_) / side;
  const Shorts* const upwards = terms_.data() + length_ + (block.y - y_) / side;
  const std::span keys(keys_.data(), count_);
  if (coarse_.takes_greater) {
    join_terms(across, upwards, 2 * length_, keys,
               [](Shorts a, Shorts b) { return greater(a, b); });
  } else {
    join_terms(across, upwards, 2 * length_, keys, wrapping_sum);
  }

  // From below, every row is taken that may be a neighbour. From above, only those that must be.
  auto allowance = static_cast<std::int16_t>(coarse_.margin + 1);
  if (const std::size_t others = count_ - wanted_; wanted_ <= others) {
    sorters[wanted_ - 1](keys.data(), count_, 0, choice_.limit);
  } else {
    sorters[others - 1](keys.data(), count_, -1, choice_.limit);
    allowance = static_cast<std::int16_t>(-coarse_.margin);
  }
  for (Shorts& limit : choice_.limit) {
    limit += allowance;
  }
  return choice_;
}

} // namespace knn::inline neighbours

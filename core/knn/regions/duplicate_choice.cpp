#include "knn/regions/duplicate_choice.hpp"

namespace knn::inline neighbours {
namespace {

/// Where four measures are less than four others.
Ints is_less(const double* a, const double* b) {
  return __builtin_shufflevector(std::bit_cast<Ints>(two_at(a) < two_at(b)),
                                 std::bit_cast<Ints>(two_at(a + 2) < two_at(b + 2)), 0, 2, 4, 6);
}

} // namespace

bool DuplicateChoice::gather(const RowList& open, std::size_t most) {
  if (last_set_.empty()) {
    last_set_.resize(rows_.first_of.size());
  }
  std::uint8_t* set_of = set_of_.reserve(open.size());
  std::uint8_t* const last_set = last_set_.data();
  const std::uint32_t* const first_of = rows_.first_of.data();
  std::size_t count = 0;
  for (const std::uint32_t row : open) {
    const std::uint32_t first = first_of[row];
    std::uint8_t set = last_set[first];
    if (set >= count || firsts_[set] != first) {
      if (count == most) {
        return false;
      }
      set = last_set[first] = static_cast<std::uint8_t>(count++);
      firsts_[set] = first;
      sizes_[set] = 0;
    }
    ++sizes_[set];
    *set_of++ = set;
  }
  row_count_ = open.size();
  set_count_ = count;
  return true;
}

Block<Ints> DuplicateChoice::rank_sets(std::int32_t wanted) {
  const auto all = static_cast<std::int32_t>(row_count_);
  Block<Ints> places;
  for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
    const double* const measures = &measures_[Tile::leaf_size * row];
    places[row] = splat(wanted);
    for (std::size_t set = 0; set < set_count_; ++set) {
      Ints nearer = {};
      Ints further = {};
      for (std::size_t other = 0; other < set_count_; ++other) {
        nearer += is_less(measures + 16 * other, measures + 16 * set) & sizes_[other];
        further += is_less(measures + 16 * set, measures + 16 * other) & sizes_[other];
      }
      const Ints in = all - further <= wanted;
      standings_[set].in[row] = in;
      standings_[set].at_edge[row] = (nearer < wanted) & ~in;
      places[row] -= in & sizes_[set];
    }
  }
  return places;
}

void DuplicateChoice::strike_losers(const Tile& leaf, std::size_t wanted, Block<Floats>* keys,
                                    float out) {
  exact_.measure_leaf(leaf, {firsts_.data(), set_count_}, measures_.data());
  Block<Ints> places = rank_sets(static_cast<std::int32_t>(wanted));
  // At a tie the earlier rows win, and the rows ascend.
  for (const std::uint8_t set : std::span(set_of_.data(), row_count_)) {
    const Standing& standing = standings_[set];
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      const Ints chosen = standing.in[row] | (standing.at_edge[row] & (places[row] > 0));
      places[row] += standing.at_edge[row];
      (*keys)[row] = chosen ? (*keys)[row] : splat(out);
    }
    ++keys;
  }
}

} // namespace knn::inline neighbours

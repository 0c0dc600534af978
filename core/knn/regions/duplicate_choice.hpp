// Chooses the neighbours of a leaf's cells in doubles, measuring each set of duplicates once. It is
// for leaves where distances tie in cell after cell.
#pragma once

#include "knn/regions/exact_cells.hpp"

#include <array>

namespace knn::inline neighbours {

class DuplicateChoice {
public:
  /// Every two sets are compared, which is slow for more.
  static constexpr std::size_t most_sets = 32;

  /// Both must outlive it.
  DuplicateChoice(const WalkedRows& rows, ExactCells& exact) : rows_(rows), exact_(exact) {}

  /// Sorts the rows into sets of duplicates. False if there are more than `most` sets.
  bool gather(const RowList& open, std::size_t most);

  /// After `gather`: sets each row's key to `out` in the cells where it is not among the `wanted`
  /// nearest.
  void strike_losers(const Tile& leaf, std::size_t wanted, Block<Floats>* keys, float out);

private:
  /// The cells in which all of a set are neighbours, and those in which it ties for the last place.
  struct Standing {
    Block<Ints> in;
    Block<Ints> at_edge;
  };
  /// Fills `standings_`, and returns how many places are left for the sets at the edge.
  Block<Ints> rank_sets(std::int32_t wanted);

  const WalkedRows& rows_;
  ExactCells& exact_;
  std::size_t row_count_ = 0;
  Scratch<std::uint8_t> set_of_;
  /// For a first row, the set that it was last found in. True only if `firsts_` agrees.
  std::vector<std::uint8_t> last_set_;
  std::size_t set_count_ = 0;
  std::array<std::uint32_t, most_sets> firsts_ = {};
  std::array<std::int32_t, most_sets> sizes_ = {};
  std::array<double, 16 * most_sets> measures_ = {};
  std::array<Standing, most_sets> standings_ = {};
};

} // namespace knn::inline neighbours

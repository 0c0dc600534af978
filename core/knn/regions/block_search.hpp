// Finds the neighbours of all the cells of a small tile by brute force in 16-bit integers. Where
// few rows are open, that is several times quicker than splitting the tile down to its leaves.
#pragma once

#include "knn/regions/distance_bounds.hpp"

namespace knn::inline neighbours {

class BlockSearch {
public:
  /// It must outlive this.
  explicit BlockSearch(DistanceBounds& distance_bounds) : distance_bounds_(distance_bounds) {}

  /// No tile with more open rows is taken on.
  static constexpr std::size_t most_rows = 48;

  /// Prepares for the blocks of a tile. False where splitting it is quicker, or the metric has no
  /// coarse keys.
  bool start(const Tile& tile, const Candidates& candidates);

  /// Open row i is taken in the cells where its key is below the limit. Where just as many are
  /// taken as are wanted, they are the neighbours. Elsewhere the neighbours are those that are
  /// taken less the surplus, or those and as many more as are missing.
  struct Choice {
    const ShortBlock* keys;
    ShortBlock limit;
  };
  /// For one block of the tile. The next call overwrites it.
  const Choice& choose(const Tile& block);

private:
  DistanceBounds& distance_bounds_;
  /// Where the tile starts, and its side in blocks.
  std::size_t x_ = 0;
  std::size_t y_ = 0;
  std::size_t length_ = 0;
  std::size_t count_ = 0;
  std::size_t wanted_ = 0;
  CoarseKeys coarse_;
  Scratch<Shorts> terms_;
  Scratch<ShortBlock> keys_;
  Choice choice_ = {};
};

} // namespace knn::inline neighbours

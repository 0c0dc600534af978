// The part of a raster, and the rows, that a walk has to start with.
#pragma once

#include "knn/regions/distance_bounds.hpp"

namespace knn::inline neighbours {

struct RepaintArea {
  /// Its size is 0 if there is nothing to paint.
  Tile tile;
  /// Ascending. No other row is a neighbour anywhere in the tile.
  std::vector<std::uint32_t> rows;
};

/// The side of the tile that covers a raster.
std::size_t root_size(const Raster& raster);

/// Where any of the `edits` extra points of the bounds can be a neighbour; everything if there are
/// none. A walk would find that too, but only after going through all rows at each of its top
/// levels.
RepaintArea repaint_area(const RegionMap& map, DistanceBounds& distance_bounds, std::size_t edits);

} // namespace knn::inline neighbours

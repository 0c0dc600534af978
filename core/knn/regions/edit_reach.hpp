// The part of a raster that an edit can reach, and the rows that can be neighbours there.
#pragma once

#include "knn/regions.hpp"
#include "knn/regions/tile_mask.hpp"

#include <optional>

namespace knn::inline neighbours {

struct RepaintArea {
  TileMask mask;
  /// Around the mask.
  CellRange cells;
  /// Ascending. No other row is a neighbour anywhere in the mask. Empty if the mask is.
  std::vector<std::uint32_t> rows;
};

/// Where any of the `edited` points is or was a neighbour, and without them everywhere. It uses
/// `map->reach_index`, after replacing one that is missing or out of date. `map` must outlive the
/// job.
Job<RepaintArea> reach_of_edits(RegionMap* map, std::optional<Matrix> edited);

} // namespace knn::inline neighbours

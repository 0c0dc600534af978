// Paints with one search for each cell that can differ from the one before it. That is the best way
// where few do (a line, an axis without weight, Hamming), and the way that always works.
#pragma once

#include "knn/regions.hpp"
#include "knn/vote.hpp"

namespace knn::inline neighbours {

/// Paints all of a region map that has its layers. Nothing bounds a caller's weights, so this is
/// the only way to paint under them.
Job<RegionMap> paint_by_query(RegionMap map, WeightFunction weight_function = {});

} // namespace knn::inline neighbours

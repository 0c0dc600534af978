// The linear rival's answers over a raster. Every cell has the class that predicting its centre
// gives.
#pragma once

#include "knn/regions.hpp"
#include "learn/linear/model.hpp"

namespace knn::inline learn {

/// The map has no `model`, and no cell is marked as tied. A surface has level 0 at `low` and 1 at
/// `high`, and may go beyond both. There are no Voronoi cells.
Job<RegionMap> paint_regions(std::shared_ptr<const LinearModel> model, RegionRequest request,
                             double low, double high);

} // namespace knn::inline learn

// Reduces a model's rows, however many features they have, to what matters on one slice.
#pragma once

#include "knn/distance/space.hpp"
#include "knn/regions/distance_bounds.hpp"
#include "knn/regions/site_table.hpp"

namespace knn::inline neighbours {

/// Stretched positions of the cells' centres, with the last repeated to the size of the root tile.
struct CellAxes {
  std::vector<double> xs;
  std::vector<double> ys;
};

class SliceProjection {
public:
  virtual ~SliceProjection() = default;
  /// Writes a site for each of these rows of `points`.
  virtual void place(const Matrix& points, const RowList& rows, Site* sites) = 0;
  /// Null if floats cannot serve.
  virtual std::unique_ptr<DistanceBounds> bounds_for(std::vector<Site> sites) = 0;
};

/// For metrics under which the cells are a grid along two axes of the space.
std::unique_ptr<SliceProjection> axis_aligned_projection(const Space& space, const Slice& slice,
                                                         CellAxes axes);

/// For Mahalanobis, which shears the grid, and cosine, which bends it onto a sphere.
std::unique_ptr<SliceProjection> embedded_projection(const Space& space, const Slice& slice,
                                                     CellAxes axes);

} // namespace knn::inline neighbours

// A regressor's prediction along one feature.
#pragma once

#include "knn/model.hpp"
#include "knn/slice.hpp"

#include <memory>
#include <vector>

namespace knn::inline neighbours {

struct CurveRequest {
  /// A line: `upwards == across`.
  Slice slice{.across = 0, .upwards = 0, .through = {0}};
  double x_min = 0;
  double x_max = 1;
  /// The plot's width in pixels, at least 1.
  std::size_t columns = 1000;

  bool operator==(const CurveRequest&) const = default;
};

/// A polyline from `x_min` to `x_max`. A step is two points with the same x, where the neighbours
/// change. Where several steps share a column, some may be merged; there are at most about eight
/// points a column.
Job<std::vector<Point>> trace_curve(std::shared_ptr<const Model> model, CurveRequest request);

} // namespace knn::inline neighbours

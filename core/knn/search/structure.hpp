// What a sample shows of how the dimensions vary together. Rough answers do: see projection.hpp.
#pragma once

#include "base/job.hpp"
#include "knn/search/integers.hpp"

#include <memory>

namespace knn::inline neighbours {

/// Rounded points, about their centre, in a multiple of 16 rows.
struct PointSample {
  ShortRows rows;
  std::size_t dimensions = 0;
};

/// About `count` leading principal axes, as `Projection` takes them. No row of the sample is longer
/// than 65,000.
Job<ShortRows> principal_axes(std::shared_ptr<const PointSample> sample, std::size_t count);

/// Pairs of dimensions that rise and fall together, pairs of such pairs and so on, as `Projection`
/// takes them.
Job<std::vector<std::uint32_t>> correlated_groups(std::shared_ptr<const PointSample> sample);

} // namespace knn::inline neighbours

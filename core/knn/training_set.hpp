// The rows that a model learns from.
#pragma once

#include "base/feature_matrix.hpp"

#include <cstddef>
#include <memory>
#include <vector>

namespace knn::inline neighbours {

struct Gaps;

/// At least one row and one feature, every value within `max_magnitude`. Callers check that.
struct TrainingSet {
  FeatureMatrix x;
  /// The target, or a position among the sorted classes.
  std::vector<double> y;
  /// 0 for regression. A class may have no rows.
  std::size_t class_count = 0;
  /// The cells of `x` that were missing, and hold a fill. Null if there are none.
  std::shared_ptr<const Gaps> gaps{};

  bool is_regression() const { return class_count == 0; }
};

/// A training row, seen from a query.
struct Neighbour {
  double distance = 0;
  std::size_t row = 0;

  bool operator==(const Neighbour&) const = default;
  /// Of two rows at the same distance the earlier is nearer.
  bool operator<(const Neighbour& other) const {
    return distance < other.distance || (distance == other.distance && row < other.row);
  }
};

} // namespace knn::inline neighbours

// The part of a model's feature space that a plot shows.
#pragma once

#include "base/box.hpp"

#include <cstddef>
#include <vector>

namespace knn::inline neighbours {

/// A plane along two features, or with `upwards == across` a line along one.
struct Slice {
  std::size_t across = 0;
  std::size_t upwards = 1;
  /// One value a feature. Those of the axes are not read.
  std::vector<double> through = {0, 0};

  bool is_line() const { return across == upwards; }

  /// Makes `query` the one under a position on the plot.
  void place(Point point, std::vector<double>& query) const {
    query = through;
    query[upwards] = point.y;
    query[across] = point.x;
  }

  bool operator==(const Slice&) const = default;
};

} // namespace knn::inline neighbours

// The figures that pandas' `describe` gives for a column of numbers.
#pragma once

#include "base/job.hpp"
#include "data/table.hpp"

#include <array>

namespace knn::inline data {

/// Of the cells that are not missing. A figure that does not exist is `missing_cell`.
struct ColumnStatistics {
  std::string name;
  std::size_t count = 0;
  double mean = missing_cell;
  /// The sample deviation, which divides by `count - 1`.
  double deviation = missing_cell;
  /// The least, the three quartiles (interpolated linearly) and the greatest.
  std::array<double, 5> quartiles{missing_cell, missing_cell, missing_cell, missing_cell,
                                  missing_cell};
};

/// One entry for each column of numbers.
Job<std::vector<ColumnStatistics>> table_statistics(Table table);

} // namespace knn::inline data

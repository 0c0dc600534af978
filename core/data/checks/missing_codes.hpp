// Numbers such as -999 that stand for a missing value, and that a model would take at face value.
#pragma once

#include "base/job.hpp"
#include "data/checks/model_columns.hpp"
#include "data/table.hpp"

#include <set>

namespace knn::inline data {

struct MissingCode {
  double value = 0;
  /// In the table's order.
  std::vector<std::size_t> columns;
  /// How many cells of those hold it.
  std::size_t cells = 0;
};

/// Among the features, and the target if it is regressed. One entry for each value.
Job<std::vector<MissingCode>> find_missing_codes(Table table, ModelColumns use);

/// Makes the cells that hold one of `codes` missing.
void blank_codes(Column& column, const std::set<double>& codes);

} // namespace knn::inline data

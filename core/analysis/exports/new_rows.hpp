// The rows of a second file, as queries for the model on screen.
#pragma once

#include "analysis/workspace.hpp"

namespace knn::inline analysis {

struct NewRows {
  FeatureMatrix queries;
  /// The file's row behind each query. Rows that lack a feature, or have a text that the model has
  /// never seen, have none.
  std::vector<std::size_t> rows;
  /// For a file with no header: the name that each column was taken for, after its position.
  std::vector<std::pair<std::size_t, std::string>> taken_as;
};

/// Columns are matched by name, whatever their case and order. With no header they are taken in
/// order, and have to be as many as the features or as the scene's columns.
Job<Result<NewRows>> new_rows(Fitted fitted, Table table, bool has_names);

} // namespace knn::inline analysis

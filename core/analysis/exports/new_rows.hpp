// The rows of a second file, as queries for the model on screen.
#pragma once

#include "analysis/second_file.hpp"
#include "analysis/workspace.hpp"

namespace knn::inline analysis {

struct NewRows {
  FeatureMatrix queries;
  /// The file's row behind each query. Rows that have a text that the model has never seen have
  /// none, nor do those that lack a feature, unless the model fills gaps.
  std::vector<std::size_t> rows;
  /// How many queries had a gap filled.
  std::size_t filled = 0;
  /// For a file with no header: the name that each column was taken for, after its position.
  std::vector<std::pair<std::size_t, std::string>> taken_as{};
  /// On codes for missing values that the training rows do not have. Columns are the file's.
  ReadNotes warnings{};
};

/// `fitted.model` is not null.
Job<Result<NewRows>> new_rows(Fitted fitted, SecondFile file);

} // namespace knn::inline analysis

// Tables with the model's answers added, as CSV.
#pragma once

#include "analysis/exports/new_rows.hpp"

namespace knn::inline analysis {

struct Exported {
  std::string csv;
  std::size_t rows = 0;
  /// Of a second file: how many of its rows have a prediction, and `NewRows::taken_as`.
  std::optional<std::size_t> predicted{};
  decltype(NewRows::taken_as) taken_as{};

  /// Sentences on what was written.
  std::vector<std::string> notes() const;
};

/// Every row and column of the scene, then `split` (train, test or left out) and the prediction. A
/// training row counts as its own neighbour, as it does for scikit-learn's `predict`.
Job<Result<Exported>> export_points(Fitted fitted);

/// Every row and column of `table`, then the prediction and, for classes, its share of the vote.
Job<Result<Exported>> export_predictions(Fitted fitted, Table table, bool has_names);

} // namespace knn::inline analysis

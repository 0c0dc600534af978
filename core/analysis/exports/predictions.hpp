// Tables with the model's answers added, as CSV.
#pragma once

#include "analysis/exports/new_rows.hpp"

namespace knn::inline analysis {

struct Exported {
  std::string csv;
  std::size_t rows = 0;
  /// Of a second file: how many of its rows have a prediction, and more from `NewRows`.
  std::optional<std::size_t> predicted{};
  decltype(NewRows::taken_as) taken_as{};
  std::size_t filled = 0;
  ReadNotes warnings{};

  /// Sentences on what was written.
  ReadNotes notes() const;
};

/// Every row and column of the scene, then `split` (train, test or left out) and the prediction. A
/// training row counts as its own neighbour, as it does for scikit-learn's `predict`.
Job<Result<Exported>> export_points(Fitted fitted);

/// Every row and column of the file, then the prediction and, for classes, its share of the vote.
/// `written` is the same file with every column read as text. Its cells come back as they are, but
/// for numbers with a comma among the features, which get the output's own notation.
Job<Result<Exported>> export_predictions(Fitted fitted, SecondFile file, Table written);

} // namespace knn::inline analysis

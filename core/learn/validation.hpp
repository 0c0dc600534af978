// Scores of any kind of model, each beside that of the baseline.
#pragma once

#include "learn/estimator.hpp"
#include "learn/report.hpp"
#include "learn/split.hpp"

namespace knn::inline learn {

struct Validation {
  /// For each row that was asked about.
  std::vector<double> predicted;
  /// One a fold, in cross-validation.
  std::vector<Performance> folds;
  Performance performance;
  Performance deviation;
  /// Of `BaselineEstimator`.
  Performance baseline;
};

/// The two sides of a split, as rows of their own.
struct Holdout {
  std::shared_ptr<const TrainingSet> seen;
  TrainingSet held;
};

/// Gaps on both sides are filled again, from the training side alone.
Job<Holdout> hold_out(std::shared_ptr<const TrainingSet> set, Split split);

/// Fits on `rows.seen` and predicts `rows.held`.
Job<Validation> validate(std::shared_ptr<const Estimator> estimator, Holdout rows);

/// `performance` and `baseline` are means over the folds, as in `cross_val_score`.
Job<Validation> cross_validate(std::shared_ptr<const Estimator> estimator,
                               std::shared_ptr<const TrainingSet> set, Folds folds);

/// Of at least 2 rows, and empty if the estimator gives up. `performance` is of all predictions
/// together, since one row has no R squared. The baseline sees every row: with equal classes,
/// leaving a row out would make its own class the rarest, and the baseline always wrong.
Job<Validation> leave_one_out(std::shared_ptr<const Estimator> estimator,
                              std::shared_ptr<const TrainingSet> set);

} // namespace knn::inline learn

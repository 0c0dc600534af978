// Scores on rows that the model has not seen. Scaling is fitted again without them.
#pragma once

#include "knn/predict.hpp"
#include "learn/report.hpp"
#include "learn/split.hpp"

#include <limits>

namespace knn::inline learn {

struct Validation {
  /// For each row, by the model that was fitted without it.
  std::vector<double> predicted;
  /// One a fold. Empty for leave-one-out.
  std::vector<Performance> folds;
  Performance performance;
  Performance deviation;
  /// Of `baseline_prediction`.
  Performance baseline;
};

/// `performance` and `baseline` are means over the folds, as in `cross_val_score`. Where a fold
/// leaves fewer than k rows, all are used.
Job<Validation> cross_validate(std::shared_ptr<const TrainingSet> set, ModelOptions options,
                               Folds folds, WeightFunction weight_function = {});

/// Of the model's training rows, at least 2. `performance` is of all predictions together, since
/// one row has no R squared. The baseline sees every row: with equal classes, leaving a row out
/// would make its own class the rarest, and the baseline always wrong.
///
/// Predicts what fitting again without each row would. Where that would take more than about
/// `most_refitting` arithmetic operations, it gives up and predicts nothing.
Job<Validation> leave_one_out(std::shared_ptr<const Model> model,
                              WeightFunction weight_function = {},
                              double most_refitting = std::numeric_limits<double>::infinity());

/// The performance on `truth` of always predicting `baseline_prediction` of `seen`.
Performance baseline_performance(const TrainingSet& seen, Row truth);

} // namespace knn::inline learn

// All that scoring needs, and no scene: examples, a model's description, and how rows are drawn.
#pragma once

#include "analysis/assessment.hpp"
#include "learn/estimator.hpp"

namespace knn::inline analysis {

struct Sampling {
  /// 0 for no split.
  double test_size = 0;
  std::size_t folds = 0;
  /// Never in regression.
  bool stratify = false;
  std::uint32_t seed = 0;
};

struct Experiment {
  std::shared_ptr<const Examples> examples;
  /// The rows of `examples->train`. Null, like the estimator, when there are none.
  std::shared_ptr<const TrainingSet> training;
  std::shared_ptr<const Estimator> estimator;
  Sampling sampling;
};

/// That of the model on screen or, if the fit has one, of its rival on the same split and folds.
Experiment experiment_of(const Fitted& fitted);

Job<Assessment> assess(Experiment experiment, EvaluationMethod method);
/// The same without the reports, for an estimator whose answers are not targets.
Job<Assessment> predictions_of(Experiment experiment, EvaluationMethod method);

/// Of the training rows, which exist.
Result<Folds> folds_of(const Experiment& experiment);
/// Why `folds_of` has failed.
Obstacle lack_of_folds(const Sampling& sampling);

} // namespace knn::inline analysis

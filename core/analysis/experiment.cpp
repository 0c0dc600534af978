#include "analysis/experiment.hpp"

#include "base/await.hpp"
#include "knn/gather.hpp"
#include "learn/knn_estimator.hpp"
#include "learn/linear/estimator.hpp"
#include "learn/validation.hpp"

#include <cmath>

namespace knn::inline analysis {
namespace {

/// Some ten seconds of work. Nobody would wait longer for a figure that cross-validation gives too.
constexpr double most_refitting = 2e9;

/// Asks about these examples, whether they are training rows or not.
Job<Validation> try_on(Experiment experiment, std::vector<std::size_t> asked) {
  const Examples& all = *experiment.examples;
  KNN_AWAIT(held, gather_set({experiment.examples, &all.x}, all.y, all.classes.size(), asked), 0,
            0);
  KNN_AWAIT(result, validate(experiment.estimator, {experiment.training, std::move(held)}), 0, 1);
  co_return result;
}

Obstacle lack_of_rows(const Experiment& experiment, EvaluationMethod method) {
  if (!experiment.training) {
    return {Obstacle::no_training_rows};
  }
  if (method == EvaluationMethod::test && experiment.examples->test.empty()) {
    return {Obstacle::no_test_rows};
  }
  const bool alone = method == EvaluationMethod::leave_one_out && experiment.training->y.size() < 2;
  return {alone ? Obstacle::one_training_row : Obstacle::none};
}

/// Fails only for a lack of folds.
Result<Job<Validation>> start(const Experiment& experiment, EvaluationMethod method) {
  if (method == EvaluationMethod::training) {
    return try_on(experiment, experiment.examples->train);
  }
  if (method == EvaluationMethod::test) {
    return try_on(experiment, experiment.examples->test);
  }
  if (method == EvaluationMethod::leave_one_out) {
    return leave_one_out(experiment.estimator, experiment.training);
  }
  KNN_TRY(folds, folds_of(experiment));
  return cross_validate(experiment.estimator, experiment.training, std::move(folds));
}

double mean_fold_mae(Row residuals, const Folds& folds) {
  std::vector<double> sizes(folds.count);
  for (const std::size_t fold : folds.of_row) {
    ++sizes[fold];
  }
  double sum = 0;
  for (std::size_t row = 0; row < residuals.size(); ++row) {
    sum += std::abs(residuals[row]) / sizes[folds.of_row[row]];
  }
  return sum / static_cast<double>(folds.count);
}

} // namespace

Experiment experiment_of(const Fitted& fitted) {
  if (!fitted.model) {
    return {fitted.examples};
  }
  const Settings& settings = fitted.scene.settings;
  const bool stratify = settings.stratify && fitted.examples->task == Task::classification;
  const auto& training = fitted.model->shared_training();
  std::shared_ptr<const Estimator> estimator;
  if (fitted.linear) {
    // It is only a comparison, and so gets a tenth of the time.
    estimator = std::make_shared<LinearEstimator>(fitted.linear, training, most_refitting / 10);
  } else {
    estimator = std::make_shared<KnnEstimator>(fitted.model, most_refitting);
  }
  return {fitted.examples,
          training,
          std::move(estimator),
          {settings.test_size, settings.folds, stratify, fitted.model->options().seed}};
}

Result<Folds> folds_of(const Experiment& experiment) {
  const auto& [test_size, count, stratify, seed] = experiment.sampling;
  const Row targets = experiment.training->y;
  return make_folds(targets.size(), count, seed, stratify ? targets : Row());
}

Obstacle lack_of_folds(const Sampling& sampling) {
  return {sampling.stratify ? Obstacle::few_rows_in_class : Obstacle::few_rows, sampling.folds};
}

Job<Assessment> predictions_of(Experiment experiment, EvaluationMethod method) {
  Assessment result{method, experiment.examples, lack_of_rows(experiment, method)};
  if (!result.obstacle.empty()) {
    co_return result;
  }
  auto work = start(experiment, method);
  if (!work) {
    result.obstacle = lack_of_folds(experiment.sampling);
    co_return result;
  }
  KNN_AWAIT(validation, std::move(*work), 0, 1);
  if (validation.predicted.empty()) {
    result.obstacle = {Obstacle::many_refits, experiment.training->y.size()};
    co_return result;
  }
  const Examples& examples = *experiment.examples;
  result.examples = method == EvaluationMethod::test ? examples.test : examples.train;
  result.truth = take(examples.y, result.examples);
  result.predicted = std::move(validation.predicted);
  result.performance = validation.performance;
  result.deviation = validation.deviation;
  result.baseline = validation.baseline;
  co_return result;
}

Job<Assessment> assess(Experiment experiment, EvaluationMethod method) {
  KNN_AWAIT(result, predictions_of(experiment, method), 0, 1);
  if (!result.obstacle.empty()) {
    co_return result;
  }
  const Examples& examples = *experiment.examples;
  if (examples.task == Task::classification) {
    result.classes = class_report(result.truth, result.predicted, examples.classes.size());
  } else {
    result.errors = regression_report(result.truth, result.predicted);
    if (method == EvaluationMethod::cross_validation) {
      // Means over the folds, like the score above them and the chart of k.
      result.errors.r_squared = result.performance.score;
      result.errors.rmse = result.performance.error;
      result.errors.mae = mean_fold_mae(result.errors.residuals, *folds_of(experiment));
    }
  }
  co_return result;
}

} // namespace knn::inline analysis

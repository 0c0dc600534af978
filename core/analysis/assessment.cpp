#include "analysis/assessment.hpp"

#include "base/await.hpp"
#include "knn/gather.hpp"
#include "learn/validation.hpp"
#include "text/words.hpp"

#include <array>
#include <cmath>

namespace knn::inline analysis {
namespace {

/// Some ten seconds of work. Nobody would wait longer for a figure that cross-validation gives too.
constexpr double most_refitting = 2e9;

std::string obstacle_to(const Fitted& fitted, EvaluationMethod method) {
  if (!fitted.model) {
    return "There are no training points yet.";
  }
  if (method == EvaluationMethod::test && fitted.examples->test.empty()) {
    return "No points are held back for testing.";
  }
  if (method == EvaluationMethod::leave_one_out && fitted.model->rows() < 2) {
    return "Leave-one-out needs at least 2 training points.";
  }
  return {};
}

/// The model on screen, asked about rows whether it has seen them or not.
Job<Validation> try_on(Fitted fitted, std::vector<std::size_t> examples) {
  KNN_AWAIT(queries, gather({fitted.examples, &fitted.examples->x}, examples), 0, 0);
  KNN_AWAIT(predicted, predict_values(fitted.model, std::move(queries)), 0, 1);
  const std::vector<double> truth = take(fitted.examples->y, examples);
  Validation result{.predicted = std::move(predicted)};
  result.performance = performance(truth, result.predicted, fitted.model->class_count());
  result.baseline = baseline_performance(fitted.model->training(), truth);
  co_return result;
}

Result<Job<Validation>> start(const Fitted& fitted, EvaluationMethod method) {
  if (std::string obstacle = obstacle_to(fitted, method); !obstacle.empty()) {
    return Error{std::move(obstacle)};
  }
  if (method == EvaluationMethod::leave_one_out) {
    return leave_one_out(fitted.model, {}, most_refitting);
  }
  if (method == EvaluationMethod::cross_validation) {
    KNN_TRY(folds, folds_of(fitted));
    return cross_validate(fitted.model->shared_training(), fitted.model->options(),
                          std::move(folds));
  }
  return try_on(fitted,
                method == EvaluationMethod::test ? fitted.examples->test : fitted.examples->train);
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

Result<Folds> folds_of(const Fitted& fitted) {
  const Settings& settings = fitted.scene.settings;
  const TrainingSet& set = fitted.model->training();
  const bool stratified = settings.stratify && !set.is_regression();
  auto folds = make_folds(set.y.size(), settings.folds, fitted.model->options().seed,
                          stratified ? Row(set.y) : Row());
  if (folds) {
    return folds;
  }
  const std::string count = count_text(settings.folds);
  return Error{"Cross-validation with " + count + " folds needs at least " + count +
               " training points" + (stratified ? " in one class." : ".")};
}

Job<Assessment> assess(Fitted fitted, EvaluationMethod method) {
  Assessment result{.method = method, .source = fitted.examples};
  auto work = start(fitted, method);
  if (!work) {
    result.obstacle = work.error().message;
    co_return result;
  }
  KNN_AWAIT(validation, std::move(*work), 0, 1);
  if (validation.predicted.empty()) {
    result.obstacle = "Leave-one-out is skipped: with these settings it would have to fit up to " +
                      counted(fitted.model->rows(), "model") + " from scratch.";
    co_return result;
  }
  const Examples& examples = *fitted.examples;
  result.examples = method == EvaluationMethod::test ? examples.test : examples.train;
  result.truth = take(examples.y, result.examples);
  result.predicted = std::move(validation.predicted);
  result.performance = validation.performance;
  result.deviation = validation.deviation;
  result.baseline = validation.baseline;
  if (examples.task == Task::classification) {
    result.classes = class_report(result.truth, result.predicted, examples.classes.size());
  } else {
    result.errors = regression_report(result.truth, result.predicted);
    if (method == EvaluationMethod::cross_validation) {
      // Means over the folds, like the score above them and the chart of k.
      result.errors.r_squared = result.performance.score;
      result.errors.rmse = result.performance.error;
      result.errors.mae = mean_fold_mae(result.errors.residuals, *folds_of(fitted));
    }
  }
  co_return result;
}

std::vector<std::size_t> examples_in_cell(const Assessment& result, std::size_t truth,
                                          std::size_t predicted) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < result.examples.size(); ++index) {
    if (result.truth[index] == static_cast<double>(truth) &&
        result.predicted[index] == static_cast<double>(predicted)) {
      found.push_back(result.examples[index]);
    }
  }
  return found;
}

AssessmentKey assessment_key(const Fitted& fitted, EvaluationMethod method) {
  const Settings& settings = fitted.scene.settings;
  if (method != EvaluationMethod::cross_validation) {
    return {fitted.examples, fitted.model, method};
  }
  return {fitted.examples, fitted.model, method, settings.folds, settings.stratify};
}

EvaluationMethod headline_method(const Examples& examples) {
  return examples.test.empty() ? EvaluationMethod::cross_validation : EvaluationMethod::test;
}

std::string_view method_name(EvaluationMethod method) {
  constexpr std::array names = {"Training", "Test", "Leave-one-out", "Cross-validation"};
  return names[static_cast<std::size_t>(method)];
}

std::string_view score_name(Task task) { return task == Task::classification ? "Accuracy" : "R²"; }

std::string score_text(const std::optional<double>& score) {
  return score ? fixed_text(*score, 3) : "undefined";
}

} // namespace knn::inline analysis

#include "analysis/k_curves.hpp"

#include "analysis/experiment.hpp"
#include "base/await.hpp"
#include "knn/gather.hpp"

namespace knn::inline analysis {

Job<KCurves> k_curves(Fitted fitted, std::size_t max_k) {
  const Examples& examples = *fitted.examples;
  const std::shared_ptr<const Model>& model = fitted.model;
  KCurves curves{.task = examples.task};
  if (!model) {
    curves.obstacle = {Obstacle::no_training_rows};
    co_return curves;
  }

  KNN_AWAIT(training, sweep_rows(model, model->shared_training(), max_k), 0, 0.45);
  curves.training = std::move(training);

  const Experiment experiment = experiment_of(fitted);
  if (auto folds = folds_of(experiment); !folds) {
    curves.obstacle = lack_of_folds(experiment.sampling);
  } else {
    KNN_AWAIT(validated,
              sweep_folds(model->shared_training(), model->options(), std::move(*folds), max_k),
              0.45, 0.85);
    curves.validated = std::move(validated);
    curves.best_k = best_ks(curves.validated).front();
  }

  if (!examples.test.empty()) {
    KNN_AWAIT(
        set,
        gather_set({fitted.examples, &examples.x}, examples.y, model->class_count(), examples.test),
        0.85, 0.85);
    const auto held = std::make_shared<const TrainingSet>(std::move(set));
    KNN_AWAIT(test, sweep_rows(model, held, max_k), 0.85, 1);
    curves.test = std::move(test);
  }
  co_return curves;
}

std::vector<KLine> lines_of(const KCurves& curves, Measure measure) {
  const auto read = [&](const Performance& performance, std::vector<double>& into) {
    if (measure == Measure::error || performance.score) {
      into.push_back(measure == Measure::error ? performance.error : *performance.score);
    }
  };
  std::vector<KLine> lines = {
      {EvaluationMethod::training}, {EvaluationMethod::test}, {EvaluationMethod::cross_validation}};
  for (const Performance& performance : curves.training) {
    read(performance, lines[0].values);
  }
  for (const Performance& performance : curves.test) {
    read(performance, lines[1].values);
  }
  for (const MeanPerformance& performance : curves.validated) {
    read(performance.mean, lines[2].values);
    read(performance.deviation, lines[2].deviations);
  }
  std::erase_if(lines, [](const KLine& line) { return line.values.empty(); });
  return lines;
}

std::vector<std::size_t> best_ks(const KCurves& curves, Measure measure) {
  if (curves.validated.empty() ||
      (measure == Measure::score && !curves.validated.front().mean.score)) {
    return {};
  }
  return measure == Measure::score ? best_ks(curves.validated) : least_error_ks(curves.validated);
}

std::size_t best_k(const KCurves& curves, Measure measure) {
  const std::vector<std::size_t> ks = best_ks(curves, measure);
  return ks.empty() ? 0 : ks.front();
}

KCurvesKey k_curves_key(const Fitted& fitted, std::size_t max_k) {
  const Settings& settings = fitted.scene.settings;
  ModelOptions options = fitted.model ? fitted.model->options() : ModelOptions{};
  options.k = 1;
  return {fitted.examples, std::move(options), settings.folds, settings.stratify, max_k};
}

} // namespace knn::inline analysis

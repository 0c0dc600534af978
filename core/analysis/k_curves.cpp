#include "analysis/k_curves.hpp"

#include "analysis/experiment.hpp"
#include "analysis/validation_studies.hpp"
#include "base/await.hpp"
#include "knn/gather.hpp"

namespace knn::inline analysis {

Measure measure_in_effect(const Settings& settings) {
  const bool applies = settings.task == Task::classification || settings.measure == Measure::error;
  return applies ? settings.measure : Measure::score;
}

Scoring scoring_for(Measure measure) {
  // After the error, the two lists are in the same order.
  return measure <= Measure::error ? Scoring::usual
                                   : static_cast<Scoring>(static_cast<int>(measure) - 1);
}

Job<KCurves> k_curves(Fitted fitted, std::size_t max_k, KStudy study) {
  const Examples& examples = *fitted.examples;
  const std::shared_ptr<const Model>& model = fitted.model;
  const Scoring scoring = scoring_for(study.measure);
  KCurves curves{.task = examples.task, .folds = fitted.scene.settings.folds, .scoring = scoring};
  if (!model) {
    curves.obstacle = {Obstacle::no_training_rows};
    co_return curves;
  }

  KNN_AWAIT(training, sweep_rows(model, model->shared_training(), max_k, {}, scoring), 0, 0.45);
  curves.training = std::move(training);

  const Experiment experiment = experiment_of(fitted);
  if (auto folds = folds_of(experiment); !folds) {
    curves.obstacle = lack_of_folds(experiment.sampling);
  } else {
    KNN_AWAIT(validated,
              sweep_folds(model->shared_training(), model->options(), std::move(*folds), max_k, {},
                          scoring),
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
    KNN_AWAIT(test, sweep_rows(model, held, max_k, {}, scoring), 0.85, 1);
    curves.test = std::move(test);
  }

  if (study.splits) {
    KNN_AWAIT(splits, other_splits(fitted), 0, 0);
    if (const auto first = splits.split(0)) {
      const SplitSeries series{splits.count,
                               [splits](std::size_t turn) { return *splits.split(turn); }};
      const std::size_t last = std::min(curves.training.size(), first->train.size());
      KNN_AWAIT(repeated, sweep_splits(splits.set, model->options(), series, last, {}, scoring), 0,
                1);
      curves.repeated = std::move(repeated);
    }
  }
  co_return curves;
}

std::vector<KLine> lines_of(const KCurves& curves, Measure measure) {
  const auto read = [&](const Performance& performance, std::vector<double>& into) {
    if (measure == Measure::error || performance.score) {
      into.push_back(reading_of(performance, measure));
    }
  };
  std::vector<KLine> lines = {{EvaluationMethod::training},
                              {EvaluationMethod::test},
                              {EvaluationMethod::cross_validation},
                              {.method = EvaluationMethod::test, .repeated = true}};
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
  for (const MeanPerformance& performance : curves.repeated) {
    read(performance.mean, lines[3].values);
    read(performance.deviation, lines[3].deviations);
  }
  std::erase_if(lines, [](const KLine& line) { return line.values.empty(); });
  return lines;
}

std::vector<std::size_t> best_ks(const KCurves& curves, Measure measure) {
  if (curves.validated.empty() ||
      (measure != Measure::error && !curves.validated.front().mean.score)) {
    return {};
  }
  return measure != Measure::error ? best_ks(curves.validated) : least_error_ks(curves.validated);
}

std::size_t best_k(const KCurves& curves, Measure measure) {
  const std::vector<std::size_t> ks = best_ks(curves, measure);
  return ks.empty() ? 0 : ks.front();
}

std::size_t one_standard_error_k(const KCurves& curves, Measure measure) {
  return best_k(curves, measure) == 0 ? 0
                                      : learn::one_standard_error_k(curves.validated, curves.folds,
                                                                    measure == Measure::error);
}

KCurvesKey k_curves_key(const Fitted& fitted, std::size_t max_k, KStudy study) {
  const Settings& settings = fitted.scene.settings;
  ModelOptions options = fitted.model ? fitted.model->options() : ModelOptions{};
  options.k = 1;
  return {fitted.examples,
          std::move(options),
          settings.folds,
          settings.stratify,
          max_k,
          scoring_for(study.measure),
          study.splits ? settings.repeats : 0};
}

} // namespace knn::inline analysis

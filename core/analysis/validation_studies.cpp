#include "analysis/validation_studies.hpp"

#include "analysis/experiment.hpp"
#include "analysis/score_words.hpp"
#include "base/await.hpp"
#include "knn/gather.hpp"
#include "learn/sweep.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline analysis {

Job<FoldScores> fold_scores(Fitted fitted) {
  const Experiment experiment = experiment_of(fitted);
  const auto folds = folds_of(experiment);
  if (!folds) {
    co_return FoldScores{obstacle_sentence(lack_of_folds(experiment.sampling))};
  }
  KNN_AWAIT(result, cross_validate(experiment.estimator, experiment.training, *folds), 0, 1);
  std::vector<std::size_t> sizes(folds->count);
  for (const std::size_t fold : folds->of_row) {
    ++sizes[fold];
  }
  co_return FoldScores{"", std::move(sizes), std::move(result.folds), fitted.examples->test.size()};
}

Job<RepeatedSplits> other_splits(Fitted fitted) {
  const Examples& examples = *fitted.examples;
  std::vector<std::size_t> all(examples.y.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  KNN_AWAIT(set,
            gather_set({fitted.examples, &examples.x}, examples.y, examples.classes.size(), all), 0,
            1);
  set.gaps = examples.gaps;
  const Sampling sampling = experiment_of(fitted).sampling;
  co_return RepeatedSplits{std::make_shared<const TrainingSet>(std::move(set)),
                           sampling.test_size > 0 ? sampling.test_size : RepeatedSplits().test_size,
                           sampling.stratify, sampling.seed, fitted.scene.settings.repeats};
}

Job<SplitScores> split_scores(Fitted fitted) {
  KNN_AWAIT(splits, other_splits(fitted), 0, 0);
  const auto first = splits.split(0);
  if (!first) {
    co_return SplitScores{tr("There are too few points to split them in this way.")};
  }
  KNN_AWAIT(performances, score_splits(experiment_of(fitted).estimator, splits), 0, 1);
  co_return SplitScores{"", splits.test_size, first->train.size(), std::move(performances),
                        *first == Split{fitted.examples->train, fitted.examples->test}};
}

Job<Learning> learning_of(Fitted fitted) {
  const Experiment experiment = experiment_of(fitted);
  const auto folds = folds_of(experiment);
  if (!folds) {
    co_return Learning{obstacle_sentence(lack_of_folds(experiment.sampling))};
  }
  KNN_AWAIT(curve,
            learning_curve(experiment.estimator, experiment.training, *folds,
                           learning_sizes(fitted.model->k(), largest_k(*folds)),
                           experiment.sampling.seed),
            0, 1);
  co_return Learning{"", std::move(curve)};
}

Measure defined_measure(std::span<const Performance> performances) {
  const auto has_score = [](const Performance& one) { return one.score.has_value(); };
  return std::ranges::all_of(performances, has_score) ? Measure::score : Measure::error;
}

Measure defined_measure(const LearningCurve& curve) {
  const auto has_score = [](const MeanPerformance& one) { return one.mean.score.has_value(); };
  return std::ranges::all_of(curve.training, has_score) &&
                 std::ranges::all_of(curve.validated, has_score)
             ? Measure::score
             : Measure::error;
}

double reading_of(const Performance& performance, Measure measure) {
  return measure == Measure::error ? performance.error : *performance.score;
}

} // namespace knn::inline analysis

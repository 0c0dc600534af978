#include "learn/validation.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "learn/holdout.hpp"

namespace knn::inline learn {

Performance baseline_performance(const TrainingSet& seen, Row truth) {
  const std::vector<double> guesses(truth.size(), baseline_prediction(seen.y, seen.class_count));
  return performance(truth, guesses, seen.class_count);
}

Job<Validation> cross_validate(std::shared_ptr<const TrainingSet> set, ModelOptions options,
                               Folds folds, WeightFunction weight_function) {
  Validation result{.predicted = std::vector<double>(set->y.size())};
  std::vector<Performance> baselines;
  for (std::size_t fold = 0; fold < folds.count; ++fold) {
    const Split split = folds.split(fold);
    const double done = share_of(fold, folds.count);
    const double next = share_of(fold + 1, folds.count);
    KNN_AWAIT(holdout, hold_out(set, options, split), done, done);
    KNN_AWAIT(predicted, predict_values(holdout.model, std::move(holdout.held.x), weight_function),
              done, next);
    for (std::size_t held = 0; held < predicted.size(); ++held) {
      result.predicted[split.test[held]] = predicted[held];
    }
    result.folds.push_back(performance(holdout.held.y, predicted, set->class_count));
    baselines.push_back(baseline_performance(holdout.model->training(), holdout.held.y));
    co_yield next;
  }
  const MeanPerformance overall = mean_performance(result.folds);
  result.performance = overall.mean;
  result.deviation = overall.deviation;
  result.baseline = mean_performance(baselines).mean;
  co_return result;
}

} // namespace knn::inline learn

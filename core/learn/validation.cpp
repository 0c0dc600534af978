#include "learn/validation.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/gaps.hpp"
#include "knn/gather.hpp"

namespace knn::inline learn {
namespace {

Validation scored(std::vector<double> predicted, Row truth,
                  const std::shared_ptr<const TrainingSet>& seen) {
  const Predictor baseline = BaselineEstimator().fit(seen).finish();
  // It reads no feature, so none is copied for it.
  const std::vector<double> guesses = baseline(Matrix(truth.size(), 0)).finish();
  const Performance reached = performance(truth, predicted, seen->class_count);
  return {.predicted = std::move(predicted),
          .performance = reached,
          .baseline = performance(truth, guesses, seen->class_count)};
}

} // namespace

Job<Holdout> hold_out(std::shared_ptr<const TrainingSet> set, Split split) {
  KNN_AWAIT(seen, gather_set({set, &set->x}, set->y, set->class_count, split.train), 0, 0);
  KNN_AWAIT(held, gather_set({set, &set->x}, set->y, set->class_count, split.test), 0, 0);
  const std::shared_ptr<const Gaps> gaps = set->gaps;
  if (!gaps) {
    co_return Holdout{std::make_shared<const TrainingSet>(std::move(seen)), std::move(held)};
  }
  // The set's fills owe something to the rows that are held out.
  seen.gaps = gaps_among(gaps.get(), set->y.size(), split.train);
  held.gaps = gaps_among(gaps.get(), set->y.size(), split.test);
  reopen_gaps(seen.x, seen.gaps.get());
  reopen_gaps(held.x, held.gaps.get());
  KNN_AWAIT(filled, with_gaps_filled(std::move(seen), gaps->impute), 0, 0);
  KNN_AWAIT(queries, fill_queries(&held.x, gaps->impute, filled), 0, 0);
  (void)queries;
  co_return Holdout{std::move(filled), std::move(held)};
}

Job<Validation> validate(std::shared_ptr<const Estimator> estimator, Holdout rows) {
  KNN_AWAIT(predictor, estimator->fit(rows.seen), 0, 0);
  KNN_AWAIT(predicted, predictor(std::move(rows.held.x)), 0, 1);
  co_return scored(std::move(predicted), rows.held.y, rows.seen);
}

Job<Validation> cross_validate(std::shared_ptr<const Estimator> estimator,
                               std::shared_ptr<const TrainingSet> set, Folds folds) {
  Validation result{.predicted = std::vector<double>(set->y.size())};
  std::vector<Performance> baselines;
  for (std::size_t fold = 0; fold < folds.count; ++fold) {
    const Split split = folds.split(fold);
    const double done = share_of(fold, folds.count);
    const double next = share_of(fold + 1, folds.count);
    KNN_AWAIT(rows, hold_out(set, split), done, done);
    KNN_AWAIT(part, validate(estimator, std::move(rows)), done, next);
    for (std::size_t held = 0; held < split.test.size(); ++held) {
      result.predicted[split.test[held]] = part.predicted[held];
    }
    result.folds.push_back(part.performance);
    baselines.push_back(part.baseline);
    co_yield next;
  }
  const MeanPerformance overall = mean_performance(result.folds);
  result.performance = overall.mean;
  result.deviation = overall.deviation;
  result.baseline = mean_performance(baselines).mean;
  co_return result;
}

Job<Validation> leave_one_out(std::shared_ptr<const Estimator> estimator,
                              std::shared_ptr<const TrainingSet> set) {
  assert(set->y.size() >= 2);
  KNN_AWAIT(predicted, estimator->predict_left_out(set), 0, 1);
  co_return predicted.empty() ? Validation{} : scored(std::move(predicted), set->y, set);
}

} // namespace knn::inline learn

#include "learn/repeats.hpp"

#include "base/await.hpp"
#include "base/random.hpp"
#include "base/work_meter.hpp"

#include <algorithm>

namespace knn::inline learn {

Result<Split> RepeatedSplits::split(std::size_t index) const {
  return train_test_split(set->y.size(), test_size, seed + static_cast<std::uint32_t>(index),
                          stratify ? Row(set->y) : Row());
}

Job<std::vector<Performance>> score_splits(std::shared_ptr<const Estimator> estimator,
                                           RepeatedSplits splits) {
  std::vector<Performance> performances;
  for (std::size_t index = 0; index < splits.count; ++index) {
    const double done = share_of(index, splits.count);
    co_yield done;
    KNN_AWAIT(rows, hold_out(splits.set, *splits.split(index)), done, done);
    KNN_AWAIT(result, validate(estimator, std::move(rows)), done,
              share_of(index + 1, splits.count));
    performances.push_back(result.performance);
  }
  co_return performances;
}

std::vector<std::size_t> learning_sizes(std::size_t k, std::size_t most) {
  constexpr std::size_t steps = 10;
  // One row has no R squared.
  const std::size_t least = std::max<std::size_t>(k, 2);
  std::vector<std::size_t> sizes;
  for (std::size_t step = 1; step <= steps; ++step) {
    const std::size_t size = std::min(std::max((most * step + steps - 1) / steps, least), most);
    if (sizes.empty() || size > sizes.back()) {
      sizes.push_back(size);
    }
  }
  return sizes;
}

Job<LearningCurve> learning_curve(std::shared_ptr<const Estimator> estimator,
                                  std::shared_ptr<const TrainingSet> set, Folds folds,
                                  std::vector<std::size_t> sizes, std::uint32_t seed) {
  std::vector<std::vector<Performance>> training(sizes.size());
  std::vector<std::vector<Performance>> validated(sizes.size());
  Random random(seed);
  for (std::size_t fold = 0; fold < folds.count; ++fold) {
    Split whole = folds.split(fold);
    random.shuffle(whole.train);
    for (std::size_t step = 0; step < sizes.size(); ++step) {
      const double done = share_of(fold * sizes.size() + step, folds.count * sizes.size());
      co_yield done;
      Split part = whole;
      part.train.resize(sizes[step]);
      // One fit answers for both: first its own rows, then the fold.
      part.test.insert(part.test.begin(), part.train.begin(), part.train.end());
      KNN_AWAIT(rows, hold_out(set, std::move(part)), done, done);
      const std::vector<double> truth = rows.held.y;
      KNN_AWAIT(result, validate(estimator, std::move(rows)), done, done);
      const Row predicted = result.predicted;
      const std::size_t own = sizes[step];
      training[step].push_back(
          performance(Row(truth).first(own), predicted.first(own), set->class_count));
      validated[step].push_back(
          performance(Row(truth).subspan(own), predicted.subspan(own), set->class_count));
    }
  }
  LearningCurve curve{std::move(sizes)};
  for (std::size_t step = 0; step < curve.sizes.size(); ++step) {
    curve.training.push_back(mean_performance(training[step]));
    curve.validated.push_back(mean_performance(validated[step]));
  }
  co_return curve;
}

} // namespace knn::inline learn

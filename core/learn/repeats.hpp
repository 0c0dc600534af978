// How much a score owes to the rows that happened to be drawn, and to how many there were.
#pragma once

#include "learn/validation.hpp"

#include <memory>
#include <vector>

namespace knn::inline learn {

/// `train_test_split` again and again: split `i` has the seed `seed + i`.
struct RepeatedSplits {
  std::shared_ptr<const TrainingSet> set;
  double test_size = 0.25;
  bool stratify = false;
  std::uint32_t seed = 0;
  std::size_t count = 20;

  /// Whether it fails does not depend on `index`, and nor do the sizes of its sides.
  Result<Split> split(std::size_t index) const;
};

/// On the test rows of each split, which can be made.
Job<std::vector<Performance>> score_splits(std::shared_ptr<const Estimator> estimator,
                                           RepeatedSplits splits);

/// One entry for each size, over the folds.
struct LearningCurve {
  std::vector<std::size_t> sizes;
  /// On the rows that were fitted on, and on the fold that was held out.
  std::vector<MeanPerformance> training;
  std::vector<MeanPerformance> validated;
};

/// Up to ten even steps that end at `most`, none of them below `k` or 2 unless `most` is.
std::vector<std::size_t> learning_sizes(std::size_t k, std::size_t most);

/// scikit-learn's `learning_curve(shuffle=True, random_state=seed)`. Each size is from 1 to the
/// rows that the largest fold leaves.
Job<LearningCurve> learning_curve(std::shared_ptr<const Estimator> estimator,
                                  std::shared_ptr<const TrainingSet> set, Folds folds,
                                  std::vector<std::size_t> sizes, std::uint32_t seed);

} // namespace knn::inline learn

#include "learn/knn_estimator.hpp"
#include "learn/validation.hpp"

#include <doctest/doctest.h>

namespace knn {
namespace {

using Values = std::vector<double>;

std::shared_ptr<const TrainingSet> on_a_line(Values targets, std::size_t class_count) {
  return std::make_shared<const TrainingSet>(
      TrainingSet{Matrix(4, 1, {0, 1, 10, 11}), std::move(targets), class_count});
}

const auto baseline = std::make_shared<BaselineEstimator>();

TEST_CASE("another kind of model is cross-validated on the same folds as k-NN") {
  const auto set = on_a_line({1, 3, 5, 11}, 0);
  const Folds folds{2, {0, 1, 0, 1}};
  const Validation of_means = cross_validate(baseline, set, folds).finish();
  CHECK(of_means.predicted == Values{7, 3, 7, 3});

  const auto nearest = std::make_shared<KnnEstimator>(ModelOptions{.k = 1});
  const Validation of_nearest = cross_validate(nearest, set, folds).finish();
  CHECK(of_nearest.predicted == Values{3, 1, 11, 5});
  CHECK(of_nearest.baseline.score == of_means.performance.score);
  CHECK(of_nearest.baseline.error == of_means.performance.error);
}

TEST_CASE("a kind of model that only knows how to fit gets leave-one-out too") {
  CHECK(leave_one_out(baseline, on_a_line({0, 3, 6, 9}, 0)).finish().predicted ==
        Values{6, 5, 4, 3});

  // Without a row its class is the rarer one, which is why the reported baseline sees every row.
  const Validation classes = leave_one_out(baseline, on_a_line({0, 0, 1, 1}, 2)).finish();
  CHECK(classes.performance.score == 0);
  CHECK(classes.baseline.score == 0.5);
}

TEST_CASE("held-out rows take no part in the fit") {
  const Holdout rows = hold_out(on_a_line({1, 0, 0, 0}, 2), {{0}, {1, 2, 3}}).finish();
  CHECK(validate(baseline, rows).finish().predicted == Values{1, 1, 1});
}

} // namespace
} // namespace knn

#include "base/random.hpp"
#include "learn/linear/estimator.hpp"
#include "learn/roc.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace knn {
namespace {

/// Mostly empty, like pixels. Each class tends to fill a feature of its own.
std::shared_ptr<const TrainingSet> speckles(std::size_t rows, std::size_t features,
                                            std::size_t classes) {
  Random random(3);
  std::vector<std::uint8_t> cells(rows * features);
  std::vector<double> y;
  for (std::size_t row = 0; row < rows; ++row) {
    y.push_back(static_cast<double>(row % classes));
    for (int speck = 0; speck < 4; ++speck) {
      const std::size_t feature = speck == 0 ? row % classes : random.below(features);
      cells[row * features + feature] = static_cast<std::uint8_t>(random.below(4));
    }
  }
  return std::make_shared<const TrainingSet>(
      TrainingSet{FeatureMatrix::of_bytes(features, std::move(cells)), std::move(y), classes});
}

/// The largest slope of the penalised loss, which is 0 at the optimum.
double steepest_slope(const LinearModel& model, const TrainingSet& set) {
  Matrix slopes = model.coefficients().slopes;
  for (std::size_t label = 0; label < set.class_count; ++label) {
    slopes.row(label).back() = 0; // the intercept has no penalty
  }
  for (std::size_t row = 0; row < set.y.size(); ++row) {
    const std::vector<double> shares = model.probabilities(set.x.row(row));
    for (std::size_t label = 0; label < shares.size(); ++label) {
      const double miss = shares[label] - (set.y[row] == static_cast<double>(label) ? 1 : 0);
      for (std::size_t i = 0; i <= set.x.columns(); ++i) {
        slopes(label, i) += miss * (i < set.x.columns() ? set.x(row, i) : 1);
      }
    }
  }
  return std::abs(std::ranges::max(slopes.values(), {}, [](double it) { return std::abs(it); }));
}

TEST_CASE("logistic regression on bytes pauses, shows progress and reaches the optimum") {
  const auto set = speckles(600, 64, 5);
  Job<LinearModel> job = fit_linear(set, {});
  std::vector<double> progress;
  while (!job.advance()) {
    progress.push_back(job.progress());
  }
  CHECK(progress.size() > 10);
  CHECK(std::ranges::is_sorted(progress));
  CHECK(progress.back() > 0.5);
  CHECK(steepest_slope(job.finish(), *set) < 1e-6);
}

TEST_CASE("a class without rows has no probability, and never wins") {
  const auto set =
      std::make_shared<const TrainingSet>(TrainingSet{Matrix(4, 1, {0, 1, 2, 3}), {0, 0, 2, 2}, 3});
  const LinearModel model = fit_linear(set, {.threshold = 0, .positive = 1}).finish();
  CHECK(model.probabilities(std::vector{3.0})[1] == 0);
  CHECK(model.predict(std::vector{3.0}).value == 2);
}

TEST_CASE("the rival gives up a leave-one-out that would take too long") {
  const auto set = speckles(12, 4, 2);
  const auto model = std::make_shared<const LinearModel>(fit_linear(set, {}).finish());
  CHECK(LinearEstimator(model, set, 1e9).predict_left_out(set).finish().size() == 12);
  CHECK(LinearEstimator(model, set, 1e3).predict_left_out(set).finish().empty());
}

TEST_CASE("the threshold for a point of the ROC curve counts just that point's rows") {
  const std::vector<double> shares{1, 0.6, 0.6, 0.4, 0.4 - 1e-9, 0.2, 1e-300, 0};
  const RocCurve curve = roc_curve({1, 1, 0, 1, 0, 0, 1, 0}, shares, 1).finish();
  for (const bool two_classes : {false, true}) {
    for (std::size_t index = 0; index + 1 < curve.size(); ++index) {
      const double threshold = threshold_for(curve, index, two_classes);
      const auto counted = std::ranges::count_if(shares, [&](double it) { return it > threshold; });
      CHECK(counted == curve[index].true_positives + curve[index].false_positives);
      CHECK((threshold == 0.5) == (two_classes && index == 2));
    }
  }
}

} // namespace
} // namespace knn

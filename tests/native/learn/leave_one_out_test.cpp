#include "base/random.hpp"
#include "learn/knn_estimator.hpp"
#include "learn/validation.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

namespace knn {
namespace {

/// Columns on unlike scales. By turns they have long tails, a large offset, one value, or one value
/// in all rows but one.
std::shared_ptr<const TrainingSet> awkward_rows(Random& random) {
  TrainingSet set{Matrix(2 + random.below(40), 2 + random.below(4))};
  for (std::size_t column = 0; column < set.x.columns(); ++column) {
    const std::size_t kind = column < 2 ? 0 : random.below(4);
    const double scale = std::exp(3 * random.normal());
    for (std::size_t row = 0; row < set.x.rows(); ++row) {
      const std::array values = {scale * std::exp(random.normal()), 1e4 + random.uniform(), 0.1,
                                 row == 1 ? 7.0 : 0.1};
      set.x.doubles()(row, column) = values.at(kind);
    }
  }
  for (std::size_t row = 0; row < set.x.rows(); ++row) {
    set.y.push_back(random.normal());
  }
  return std::make_shared<const TrainingSet>(std::move(set));
}

/// Answers on a scale of a few levels, such as 0/1 or ratings, so that most distances tie.
std::shared_ptr<const TrainingSet> rating_rows(Random& random, std::size_t rows,
                                               std::size_t classes) {
  TrainingSet set{Matrix(rows, 1 + random.below(5)), {}, classes};
  const std::size_t levels = 2 + random.below(6);
  const double step = std::array{1.0, 0.1, 1e-5}.at(random.below(3));
  const double offset = std::array{0.0, 1.0, 2024.0}.at(random.below(3));
  for (std::size_t row = 0; row < rows; ++row) {
    for (double& value : set.x.doubles().row(row)) {
      value = offset + step * static_cast<double>(random.below(levels));
    }
    set.y.push_back(static_cast<double>(random.below(classes > 0 ? classes : 100)));
  }
  return std::make_shared<const TrainingSet>(std::move(set));
}

std::shared_ptr<const Model> model_of(std::shared_ptr<const TrainingSet> set,
                                      const ModelOptions& options) {
  return std::make_shared<const Model>(fit_model(std::move(set), options).finish());
}

Validation refitted(const std::shared_ptr<const TrainingSet>& set, const ModelOptions& options) {
  Folds singles{set->y.size(), std::vector<std::size_t>(set->y.size())};
  std::iota(singles.of_row.begin(), singles.of_row.end(), std::size_t{0});
  return cross_validate(std::make_shared<KnnEstimator>(options), set, singles).finish();
}

TEST_CASE("leave-one-out equals fitting again where distances tie, under every option") {
  for (std::uint32_t seed = 0; seed < 420; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto set = rating_rows(random, 4 + random.below(36), seed % 5 < 2 ? 0 : seed % 5);
    ModelOptions options{.k = 1 + random.below(9),
                         .metric = static_cast<Metric>(seed % 7),
                         .p = seed % 2 == 0 ? 0.5 : 3,
                         .weights = static_cast<Weights>(random.below(4)),
                         .scaling =
                             seed % 6 < 2 ? static_cast<Scaling>(2 * (seed % 6)) : Scaling::zscore,
                         .ties = static_cast<Ties>(random.below(3)),
                         .aggregate = static_cast<Aggregate>(random.below(2))};
    for (std::size_t column = 0; seed % 11 < 3 && column < set->x.columns(); ++column) {
      options.feature_weights.push_back(static_cast<double>(random.below(3)));
    }
    const Validation expected = refitted(set, options);
    const Validation actual = leave_one_out(std::make_shared<KnnEstimator>(options), set).finish();
    for (std::size_t row = 0; row < set->y.size(); ++row) {
      CHECK(actual.predicted[row] == doctest::Approx(expected.predicted[row]).epsilon(1e-6));
    }
  }
}

TEST_CASE("leave-one-out refits the scaler only where distances tie, and keeps to its limit") {
  Random random(1);
  TrainingSet smooth{Matrix(300, 3), {}, 2};
  TrainingSet rounded = smooth;
  for (std::size_t row = 0; row < 300; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      smooth.x.doubles()(row, column) = random.normal();
      rounded.x.doubles()(row, column) = std::round(smooth.x(row, column));
    }
    smooth.y.push_back(static_cast<double>(random.below(2)));
  }
  rounded.y = smooth.y;
  const auto finishes_without_refitting = [](const TrainingSet& set, Weights weights) {
    const auto model =
        model_of(std::make_shared<const TrainingSet>(set),
                 {.k = 4, .weights = weights, .scaling = Scaling::zscore, .ties = Ties::nearest});
    return !leave_one_out(std::make_shared<KnnEstimator>(model, 0), model->shared_training())
                .finish()
                .predicted.empty();
  };
  CHECK(finishes_without_refitting(smooth, Weights::uniform));
  CHECK(finishes_without_refitting(smooth, Weights::distance));
  CHECK_FALSE(finishes_without_refitting(rounded, Weights::uniform));
}

TEST_CASE("leave-one-out's shortcuts give the answers of fitting again for every row") {
  constexpr std::array metrics = {Metric::euclidean, Metric::manhattan, Metric::minkowski,
                                  Metric::cosine};
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto set = awkward_rows(random);
    const std::size_t rows = set->y.size();
    const ModelOptions options{.k = 1 + random.below(9),
                               .metric = metrics.at(seed % 4),
                               .p = seed % 8 < 4 ? 0.5 : 3,
                               .weights = Weights::gaussian,
                               .bandwidth = 2,
                               .scaling = seed % 3 == 0 ? Scaling::minmax : Scaling::zscore};
    const Validation expected = refitted(set, options);
    const Validation actual = leave_one_out(std::make_shared<KnnEstimator>(options), set).finish();
    for (std::size_t row = 0; row < rows; ++row) {
      CHECK(actual.predicted[row] == doctest::Approx(expected.predicted[row]).epsilon(1e-5));
    }
  }
}

} // namespace
} // namespace knn

// The search where it goes by a projection, or by rows of bytes.
#include "knn/helpers.hpp"
#include "knn/predict.hpp"
#include "knn/search.hpp"
#include "knn/search/index.hpp"
#include "knn/search/row_measure.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

using namespace knn;
using namespace knn::test;

namespace {

enum class Shape : std::uint8_t { low_rank, noisy, duplicated, badly_scaled, outliers, bytes };

/// Each feature follows one or two of three hidden ones.
FeatureMatrix table_of(Random& random, Shape shape, std::size_t rows, std::size_t features) {
  Matrix x(rows, features);
  std::vector<double> scales(features, 1);
  for (double& scale : scales) {
    scale = shape == Shape::badly_scaled ? std::pow(10, random.uniform(-9, 3)) : 1;
  }
  for (std::size_t row = 0; row < rows; ++row) {
    const double hidden[] = {random.uniform(), random.uniform(), random.uniform()};
    const double far = shape == Shape::outliers && row % 400 == 7 ? 30 : 1;
    const std::span<double> values = x.row(row);
    for (std::size_t i = 0; i < features; ++i) {
      const double value = hidden[i % 3] + (i % 5 == 0 ? hidden[(i + 1) % 3] : 0);
      values[i] = shape == Shape::bytes          ? std::floor(120 * value + random.below(3))
                  : shape == Shape::noisy        ? value + 0.05 * random.uniform()
                  : shape == Shape::badly_scaled ? (value + 1e7) * scales[i]
                                                 : value * far;
    }
    if (shape == Shape::duplicated && row >= 300) {
      std::ranges::copy(x.row(random.below(300)), values.begin());
    }
  }
  if (shape != Shape::bytes) {
    return x;
  }
  return FeatureMatrix::of_bytes(features, {x.values().begin(), x.values().end()});
}

std::shared_ptr<const Model> model_of(FeatureMatrix x, const ModelOptions& options) {
  const std::size_t rows = x.rows();
  return fitted({std::move(x), std::vector<double>(rows), 1}, options);
}

/// A row itself, or one moved a little, halfway or far beyond another.
std::vector<double> query_near(Random& random, const FeatureMatrix& x, std::size_t kind) {
  const auto row = x.row(random.below(x.rows()));
  const auto other = x.row(random.below(x.rows()));
  const double shares[] = {0, 0.01, 0.5, -40};
  std::vector<double> query(row.begin(), row.end());
  for (std::size_t i = 0; i < query.size(); ++i) {
    query[i] += shares[kind % 4] * (other[i] - row[i]);
  }
  return query;
}

void build(const Model& model) {
  while (!model.tree().grow()) {
  }
}

void check_against_brute_force(Random& random, const Model& model, std::size_t queries) {
  Search search(model);
  for (std::size_t i = 0; i < queries; ++i) {
    const std::vector<double> query = query_near(random, model.training().x, i);
    const std::size_t k = i == 5 ? 300 : 1 + random.below(12);
    std::vector<Neighbour> expected = brute_force(model, query, k + 1);
    REQUIRE(std::ranges::equal(search.nearest(query, k + 1), expected));
    const std::size_t excluded = expected.front().row;
    expected.erase(expected.begin());
    REQUIRE(std::ranges::equal(search.nearest(query, k, excluded), expected));
  }
}

} // namespace

TEST_CASE("a search by a projection finds what brute force finds") {
  Random random(1);
  const ModelOptions settings[] = {{},
                                   {.metric = Metric::manhattan},
                                   {.metric = Metric::cosine},
                                   {.scaling = Scaling::zscore},
                                   {.metric = Metric::manhattan, .scaling = Scaling::minmax}};
  for (std::size_t shape = 0; shape < 6; ++shape) {
    const FeatureMatrix x = table_of(random, static_cast<Shape>(shape), 2'050, 69 + shape);
    for (const std::size_t setting : {std::size_t{0}, std::size_t{1}, 2 + (shape + 1) % 3}) {
      INFO("shape ", shape, ", setting ", setting);
      const auto model = model_of(x, settings[setting]);
      build(*model);
      REQUIRE(model->tree().get()->projection);
      check_against_brute_force(random, *model, 6);
    }
  }
}

TEST_CASE("no stage of a projection overstates a distance") {
  Random random(2);
  const FeatureMatrix x = table_of(random, Shape::noisy, 2'048, 141);
  for (const Metric metric : {Metric::euclidean, Metric::manhattan}) {
    const auto model = model_of(x, {.metric = metric});
    const Projection projection = fit_projection(model->tree().points()).finish().value();
    const std::size_t stages = projection.stages().size();
    REQUIRE(stages > 1);
    Projector projector(projection);
    auto a = projection.room_for(1, stages);
    auto b = a;
    for (std::size_t round = 0; round < 400; ++round) {
      // Gaps from far below a step to far beyond the ball.
      const std::vector<double> from = query_near(random, x, round);
      std::vector<double> to = query_near(random, x, round / 4);
      const double share = std::pow(10, random.uniform(-6, 1));
      for (std::size_t i = 0; i < to.size(); ++i) {
        to[i] = std::lerp(from[i], to[i], share);
      }
      projector.project(from, a);
      projector.project(to, b);
      std::int32_t score = 0;
      for (std::size_t stage = 0; stage < stages; ++stage) {
        const auto of = metric == Metric::euclidean ? score_at<Norm::squares> : score_at<Norm::sum>;
        score = of(stage, a[stage].row(0), b[stage].row(0), a[stage].width(), score);
        const double reach = projection.reach_at(stage, model->space().measure(from, to));
        REQUIRE(score <= score_within(projection.norm(), reach));
      }
    }
  }
}

TEST_CASE("noise gets no projection") {
  Random random(3);
  const auto model = fitted(random_training(random, Cloud::uniform, 2'048, 64, 2), {});
  CHECK_FALSE(fit_projection(model->tree().points()).finish());
}

TEST_CASE("rows of bytes measure as their doubles do, and are ruled out only beyond the cutoff") {
  Random random(4);
  for (std::size_t round = 0; round < 84; ++round) {
    const std::size_t feature_counts[] = {16, 37, 48, 300, 530};
    const FeatureMatrix x = table_of(random, Shape::bytes, 12, feature_counts[round % 5]);
    const TrainingSet training{x, std::vector<double>(x.rows()), 1};
    const Metric metric = all_metrics[round % 6];
    const ModelOptions options = round < 30 ? ModelOptions{.metric = metric, .p = 3}
                                            : random_options(random, metric, training);
    const auto doubles = model_of(x.to_doubles(), options);
    const Points points{std::make_shared<const TrainingSet>(training),
                        doubles->tree().points().space};
    RowMeasure measure(points);
    const std::vector<double> point = doubles->space().point_of(query_near(random, x, round / 6));
    measure.start(point);
    for (std::size_t row = 0; row < x.rows(); ++row) {
      INFO("round ", round, ", row ", row);
      const double exact = doubles->space().measure(point, doubles->point(row));
      const auto within = [&](double cutoff) {
        return std::visit([&](const auto& each) { return measure(each, row, cutoff); },
                          points.space->metric());
      };
      REQUIRE(within(exact) == exact);
      REQUIRE(within(std::numeric_limits<double>::infinity()) == exact);
      REQUIRE(within(exact / 2) >= exact);
    }
  }
}

TEST_CASE("a big table of bytes is never held in doubles, and its queries come back in order") {
  Random random(5);
  const FeatureMatrix x = table_of(random, Shape::bytes, 8'400, 240);
  const auto model = model_of(x, {.k = 3, .scaling = Scaling::minmax});
  CHECK_FALSE(model->holds_points());
  std::vector<std::size_t> rows = random.permutation(x.rows());
  rows.resize(100);
  const FeatureMatrix queries = take(x, rows);
  CHECK(queries.is_bytes());
  const NeighbourTable found = find_neighbours(model, queries, 3).finish();
  REQUIRE(model->tree().get()->projection);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    CHECK(found.of(i).front() == Neighbour{0, rows[i]});
  }
  CHECK(std::ranges::equal(found.of(99), brute_force(*model, queries.row(99), 3)));
}

TEST_CASE("whitening many features gives each row the same point alone, and unit covariance") {
  Random random(6);
  constexpr std::size_t rows = 150;
  constexpr std::size_t features = 67;
  Matrix x = table_of(random, Shape::noisy, rows, features).to_doubles();
  for (std::size_t row = 0; row < rows; ++row) {
    x(row, 5) = 7;
    x(row, 9) = x(row, 2) - x(row, 3);
  }
  const auto model = model_of(x, {.metric = Metric::mahalanobis});
  double squares = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    REQUIRE(model->distance(x.row(row), row) == 0);
    for (const double value : model->point(row)) {
      squares += value * value;
    }
  }
  // A variance of 1 in each direction but the two that the rows lack.
  CHECK(squares / (rows - 1) == doctest::Approx(features - 2).epsilon(1e-8));
}

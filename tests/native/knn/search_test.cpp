#include "knn/helpers.hpp"
#include "knn/predict.hpp"
#include "knn/search.hpp"
#include "knn/search/index.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace knn;
using namespace knn::test;

namespace {

/// A training row, a point near one, or a point far outside.
std::vector<double> random_query(Random& random, const Model& model) {
  const auto row = model.training().x.row(random.below(model.rows()));
  const double spreads[] = {0, 0.1, 0.1, 30};
  const double spread = spreads[random.below(4)];
  std::vector<double> query(row.begin(), row.end());
  for (double& value : query) {
    value += spread * random.normal();
  }
  return query;
}

} // namespace

TEST_CASE("the tree finds what brute force finds") {
  Random random(1);
  for (std::size_t round = 0; round < 210; ++round) {
    const std::size_t feature_counts[] = {1, 2, 3, 6, 17};
    const TrainingSet training =
        random_training(random, static_cast<Cloud>(round % cloud_count), 1 + random.below(700),
                        feature_counts[round % 5], 3, random.below(5) == 0 ? 1.7e9 : 0);
    const auto model = fitted(training, random_options(random, all_metrics[round % 7], training));
    while (!model->tree().grow()) {
    }
    Search search(*model);
    for (int i = 0; i < 4; ++i) {
      const std::vector<double> query = random_query(random, *model);
      std::vector<Neighbour> expected = brute_force(*model, query, model->k() + 1);
      INFO("round ", round);
      REQUIRE(std::ranges::equal(search.nearest(query, model->k() + 1), expected));
      const auto excluded = expected.begin() + random.below(expected.size());
      const std::size_t row = excluded->row;
      expected.erase(excluded);
      REQUIRE(std::ranges::equal(search.nearest(query, model->k(), row), expected));
    }
  }
}

TEST_CASE("answers are the same before and after the tree is ready") {
  Random random(2);
  const auto model = fitted(random_training(random, Cloud::lattice, 20'000, 2, 3), {});
  const std::vector<double> query = {0.3, 0.6};
  const std::vector<Neighbour> expected = brute_force(*model, query, 7);
  Search search(*model);
  int scans = 0;
  for (; model->tree().get() == nullptr; ++scans) {
    CHECK(std::ranges::equal(search.nearest(query, 7), expected));
  }
  CHECK(scans > 1);
}

TEST_CASE("one pass over the prefixes equals a vote at each k") {
  Random random(3);
  for (std::size_t round = 0; round < 120; ++round) {
    const TrainingSet training = random_training(random, Cloud::lattice, 30, 2, round % 2 * 4);
    const auto model = fitted(training, random_options(random, Metric::euclidean, training));
    const std::vector<double> query = random_query(random, *model);
    const std::vector<Neighbour> neighbours = brute_force(*model, query, 30);
    Voter voter(model->training(), model->options());
    std::vector<double> values(30);
    voter.decide_each_prefix(neighbours, query, values);
    for (std::size_t k = 1; k <= 30; ++k) {
      REQUIRE(values[k - 1] == voter.decide(std::span(neighbours).first(k), query).value);
    }
  }
}

TEST_CASE("batches equal single queries") {
  Random random(4);
  const TrainingSet training = random_training(random, Cloud::blobs, 60, 3, 3);
  const auto model = fitted(training, {.k = 4});
  const auto predictions = predict_rows(model, training.x).finish();
  const NeighbourTable table = find_neighbours(model, training.x, 99).finish();
  for (std::size_t row = 0; row < 60; ++row) {
    CHECK(predictions[row] == brute_force_prediction(*model, training.x.row(row)));
    CHECK(std::ranges::equal(table.of(row), brute_force(*model, training.x.row(row), 60)));
  }
}

TEST_CASE("a refit reuses the points only while it measures alike") {
  const auto first = classifier({{0, 0}, {1, 10}}, {0, 1}, {.scaling = Scaling::zscore});
  const auto refit = [&](const ModelOptions& options) {
    return fit_model(first->shared_training(), options, first).finish();
  };
  const Model other_k = refit({.k = 1, .scaling = Scaling::zscore});
  CHECK(&other_k.points() == &first->points());
  CHECK(other_k.k() == 1);
  CHECK(refit({.scaling = Scaling::minmax}).points() == Matrix(2, 2, {0, 0, 1, 1}));
}

#include "knn/helpers.hpp"

#include "knn/distance/space.hpp"

#include <algorithm>
#include <cmath>

namespace knn::test {
namespace {

Matrix matrix_of(const Rows& rows) {
  Matrix matrix(0, rows.front().size());
  for (const auto& row : rows) {
    matrix.append(row);
  }
  return matrix;
}

template <class T> T one_of(Random& random, std::initializer_list<T> values) {
  return values.begin()[random.below(values.size())];
}

} // namespace

std::shared_ptr<const Model> fitted(TrainingSet training, const ModelOptions& options) {
  return std::make_shared<const Model>(
      fit_model(std::make_shared<const TrainingSet>(std::move(training)), options).finish());
}

std::shared_ptr<const Model> classifier(const Rows& x, std::vector<double> y,
                                        const ModelOptions& options) {
  const auto classes = static_cast<std::size_t>(std::ranges::max(y)) + 1;
  return fitted({matrix_of(x), std::move(y), classes}, options);
}

std::shared_ptr<const Model> regressor(const Rows& x, std::vector<double> y,
                                       const ModelOptions& options) {
  return fitted({matrix_of(x), std::move(y), 0}, options);
}

TrainingSet random_training(Random& random, Cloud cloud, std::size_t rows, std::size_t features,
                            std::size_t classes, double offset) {
  TrainingSet training{Matrix(rows, features), std::vector<double>(rows), classes};
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t group = random.below(classes == 0 ? 5 : classes);
    const std::size_t pile = random.below(4);
    const double along = random.uniform();
    training.y[row] = static_cast<double>(group) + (classes == 0 ? random.normal() : 0);
    for (std::size_t i = 0; i < features; ++i) {
      const auto spot = [&](std::size_t seed) {
        return static_cast<double>(scramble(seed * 1000 + i) % 97) / 97;
      };
      const double by_cloud[] = {random.uniform(),
                                 spot(group) + 0.1 * random.normal(),
                                 static_cast<double>(random.below(5)) / 4,
                                 spot(pile),
                                 along * spot(0),
                                 row == 0 ? 1e7 : random.uniform()};
      training.x.doubles()(row, i) = offset + by_cloud[static_cast<std::size_t>(cloud)];
    }
  }
  return training;
}

ModelOptions random_options(Random& random, Metric metric, const TrainingSet& training) {
  const std::size_t rows = training.x.rows();
  ModelOptions options;
  options.k = 1 + random.below(one_of<std::size_t>(random, {2, 8, 8, 20, rows}));
  options.metric = metric;
  options.p = one_of(random, {0.02, 0.5, 1.5, 3.0, 12.0, 400.0});
  options.weights = one_of(random, {Weights::uniform, Weights::uniform, Weights::distance,
                                    Weights::inverse_square, Weights::gaussian});
  options.bandwidth = one_of(random, {0.002, 0.1, 1.0});
  options.scaling =
      one_of(random, {Scaling::none, Scaling::none, Scaling::zscore, Scaling::minmax});
  options.ties = one_of(random, {Ties::first, Ties::nearest, Ties::random});
  options.aggregate = one_of(random, {Aggregate::mean, Aggregate::median});
  for (std::size_t i = 0, count = random.below(3) == 0 ? training.x.columns() : 0; i < count; ++i) {
    options.feature_weights.push_back(one_of(random, {0.0, 0.01, 0.5, 1.0, 1.0, 3.0, 10.0}));
  }
  return options;
}

std::vector<Neighbour> brute_force(const Model& model, Row query, std::size_t k) {
  const Space& space = model.space();
  const std::vector<double> point = space.point_of(query);
  std::vector<Neighbour> rows(model.rows());
  Neighbour* const first = rows.data();
  for (std::size_t row = 0; row < model.rows(); ++row) {
    first[row] = {space.measure(point, model.point(row)), row};
  }
  k = std::min(k, rows.size());
  std::partial_sort(first, first + k, first + rows.size());
  rows.resize(k);
  for (Neighbour& row : rows) {
    row.distance = space.distance(row.distance);
  }
  return rows;
}

Prediction brute_force_prediction(const Model& model, Row query) {
  return Voter(model.training(), model.options())
      .decide(brute_force(model, query, model.k()), query);
}

} // namespace knn::test

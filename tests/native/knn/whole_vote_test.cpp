#include "knn/whole_vote.hpp"

#include "knn/helpers.hpp"
#include "knn/predict.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace knn;
using namespace knn::test;

namespace {

/// Four classes, of which the last three are equal and largest, or else numbers.
TrainingSet rows_for(Random& random, std::size_t rows, bool classifies) {
  TrainingSet training = random_training(random, Cloud::uniform, rows, 2, classifies ? 4 : 0);
  for (std::size_t row = 0; row < rows && classifies; ++row) {
    training.y[row] = row < 210 ? 1 + row % 3 : 0;
  }
  return training;
}

} // namespace

TEST_CASE("with k as large as the table, one count predicts what a search of all rows does") {
  Random random(1);
  for (std::size_t round = 0; round < 8; ++round) {
    const TrainingSet training = rows_for(random, 260, round < 6);
    const auto model = fitted(training, {.k = 260,
                                         .ties = static_cast<Ties>(round % 3),
                                         .aggregate = static_cast<Aggregate>(round % 2),
                                         .threshold = round < 3 ? 0.9 : ModelOptions().threshold});
    REQUIRE(WholeVote::suits(*model, {}));
    const auto predictions = predict_rows(model, training.x).finish();
    for (std::size_t row = 0; row < 260; row += 7) {
      INFO("round ", round, ", row ", row);
      CHECK(predictions[row] == brute_force_prediction(*model, training.x.row(row)));
    }
  }
}

TEST_CASE("leaving each row out of a whole vote predicts what the other rows do") {
  Random random(2);
  for (std::size_t round = 0; round < 6; ++round) {
    const std::size_t rows = 260 + round / 4;
    const TrainingSet training = rows_for(random, rows, round < 2);
    const auto model = fitted(training, {.k = rows - 1,
                                         .ties = round == 0 ? Ties::first : Ties::random,
                                         .aggregate = static_cast<Aggregate>(round % 2)});
    REQUIRE(WholeVote::suits(*model, {}, 1));
    const std::vector<double> predicted = whole_votes_left_out(model.get()).finish();
    Search search(*model);
    Voter voter(training, model->options());
    for (std::size_t row = 0; row < rows; ++row) {
      const auto query = training.x.row(row);
      const double expected = voter.decide(search.nearest(query, rows, row), query).value;
      REQUIRE(predicted[row] == doctest::Approx(expected).epsilon(1e-12));
    }
  }
  const auto tied = fitted(rows_for(random, 260, true), {.k = 259, .ties = Ties::nearest});
  CHECK(whole_votes_left_out(tied.get()).finish().empty());
}

TEST_CASE("weights by distance, or a smaller k, need a search") {
  Random random(3);
  const TrainingSet training = rows_for(random, 260, true);
  CHECK_FALSE(WholeVote::suits(*fitted(training, {.k = 259}), {}));
  CHECK_FALSE(WholeVote::suits(*fitted(training, {.k = 260, .weights = Weights::distance}), {}));
}

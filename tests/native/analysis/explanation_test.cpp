#include "analysis/feature_shares.hpp"
#include "analysis/scenes.hpp"

#include <numeric>

namespace knn {
namespace {

Explanation why(const Fitted& fitted, std::vector<double> query) { return explain(fitted, query); }

template <auto words> std::string said(const Fitted& fitted, std::vector<double> query) {
  return words(fitted, explain(fitted, query));
}

std::string line_of_fruit(std::string_view settings) {
  return R"({"data": {"X": [[0], [1], [2], [3], [4], [9]],
                      "y": ["pear", "apple", "apple", "pear", "apple", "fig"]}, )" +
         std::string(settings) + "}";
}

TEST_CASE("the sentence counts the winner's neighbours") {
  const auto sentence = [](std::string_view settings) {
    return said<vote_sentence>(fitted_with(line_of_fruit(settings)), {0.1});
  };
  CHECK(sentence(R"("k": 5)") == "3 of the 5 nearest are apple");
  CHECK(sentence(R"("k": 1)") == "The nearest point is pear");
  CHECK(sentence(R"("k": 50)") == "3 of the 6 nearest are apple");
  CHECK(sentence(R"("k": 3, "weights": "distance")") ==
        "1 of the 3 nearest is pear, with 86 % of the weight");
}

TEST_CASE("a class that is a number is called a class") {
  const Fitted fitted = fitted_with(R"({"k": 2, "data": {"X": [[1], [2], [9]], "y": [4, 4, 7]}})");
  CHECK(said<vote_sentence>(fitted, {0}) == "2 of the 2 nearest are class 4");
}

TEST_CASE("a regressor's sentence names its average") {
  const auto sentence = [](const std::string& settings) {
    const std::string rows =
        R"({"task": "regression", "data": {"X": [[1], [2], [4]], "y": [1, 2, 9]}, )";
    return said<vote_sentence>(fitted_with(rows + settings + "}"), {0});
  };
  CHECK(sentence(R"("k": 3)") == "The mean of the 3 nearest is 4");
  CHECK(sentence(R"("k": 3, "aggregate": "median")") == "The median of the 3 nearest is 2");
  CHECK(sentence(R"("k": 2, "weights": "distance")") ==
        "The weighted mean of the 2 nearest is 1.333");
}

TEST_CASE("a tied vote and a tied distance are told apart") {
  const Fitted two = fitted_with(line_of_fruit(R"("k": 2)"));
  CHECK(said<vote_tie_sentence>(two, {0.1}) ==
        "Tied vote between apple and pear: apple wins because it comes first in sorted order.");
  CHECK(said<distance_tie_sentence>(two, {0.1}).empty());
  CHECK(said<vote_tie_sentence>(fitted_with(line_of_fruit(R"("k": 2, "ties": "nearest")")), {0.1})
            .ends_with("pear wins because it has the nearest point."));

  const Fitted one = fitted_with(line_of_fruit(R"("k": 1)"));
  CHECK(said<vote_tie_sentence>(one, {0.5}).empty());
  CHECK(why(one, {0.5}).passed_over == 1);
  CHECK(said<distance_tie_sentence>(one, {0.5})
            .starts_with("Tied distance: a point that was left out (apple)"));
}

TEST_CASE("neighbours are training examples, also after a split has shuffled them") {
  const Fitted fitted = fitted_with(R"({"testSize": 0.5, "k": 7, "weights": "gaussian"})");
  const Examples& examples = *fitted.examples;
  const auto query = examples.x.row(examples.test.front());
  double weights = 0;
  for (const ExplainedNeighbour& neighbour : explain(fitted, query).neighbours) {
    const auto row = examples.x.row(neighbour.example);
    CHECK(std::ranges::count(examples.train, neighbour.example) == 1);
    CHECK(neighbour.target == examples.y[neighbour.example]);
    CHECK(neighbour.distance == doctest::Approx(std::hypot(row[0] - query[0], row[1] - query[1])));
    weights += neighbour.weight;
  }
  CHECK(weights == doctest::Approx(1));
}

TEST_CASE("a Hamming distance is a count of features") {
  const Fitted fitted = fitted_with(
      R"({"metric": "hamming", "k": 2, "data": {"X": [[0, 0, 1], [1, 1, 1]], "y": ["a", "b"]}})");
  const Explanation result = why(fitted, {0, 0, 0});
  CHECK(distance_text(fitted, result.neighbours[0].distance) == "1 of 3 differs");
  CHECK(distance_text(fitted, result.neighbours[1].distance) == "3 of 3 differ");
}

TEST_CASE("a Hamming distance counts no feature of weight 0") {
  const Fitted fitted = fitted_with(R"({"metric": "hamming", "k": 2, "featureWeights": [0, 5, 1],
      "data": {"X": [[0, 0, 1], [1, 1, 1]], "y": ["a", "b"]}})");
  const Explanation result = why(fitted, {0, 0, 0});
  CHECK(result.neighbours[0].distance == 0.5);
  CHECK(distance_text(fitted, result.neighbours[0].distance) == "1 of 2 differs");
  CHECK(distance_text(fitted, result.neighbours[1].distance) == "2 of 2 differ");
}

TEST_CASE("distances in a column have the decimals of the largest") {
  const Fitted fitted = fitted_with("{}");
  CHECK(distance_text(fitted, 0.1, 0.141) == "0.100");
  CHECK(distance_text(fitted, 0.54, 12) == "0.5");
  CHECK(distance_text(fitted, 3e-9, 5e-9) == rounded_text(3e-9));
}

TEST_CASE("without a probe, z-scored features have like shares whichever are on the axes") {
  for (const auto* patch :
       {R"({"dataset": "wine", "scaling": "zscore"})",
        R"({"dataset": "wine", "scaling": "zscore", "table": {"axes": [4, 10]}})"}) {
    for (const double share : feature_shares(fitted_with(patch)).shares) {
      CHECK(std::abs(share - 1.0 / 13) < 0.02);
    }
  }
}

TEST_CASE("only a feature in large units is blamed for deciding everything") {
  const auto at_first_row = [](std::string_view patch) {
    const Fitted fitted = fitted_with(patch);
    return feature_shares(fitted, fitted.examples->x.row(0));
  };
  constexpr std::size_t proline = 12;
  const FeatureShares raw = at_first_row(R"({"dataset": "wine"})");
  CHECK(raw.dominant == proline);
  CHECK(std::reduce(raw.shares.begin(), raw.shares.end()) == doctest::Approx(1));
  CHECK_FALSE(at_first_row(R"({"dataset": "wine", "scaling": "zscore"})").dominant);

  // Far to one side of round blobs, one feature has nearly all of the distance for a good reason.
  const FeatureShares aside = feature_shares(fitted_with("{}"), std::vector{1000.0, 0.0});
  CHECK(aside.shares[0] > 0.99);
  CHECK_FALSE(aside.dominant);
  CHECK(at_first_row(R"({"data": {"X": [[1, 1]], "y": ["a"]}})").shares.empty());
}

TEST_CASE("percentages never round to none or all") {
  CHECK(percent_text(0) == "0 %");
  CHECK(percent_text(0.001) == "<1 %");
  CHECK(percent_text(0.999) == ">99 %");
  CHECK(percent_text(1) == "100 %");
  CHECK(largest_shares(std::vector{0.2, 0.1, 0.5, 0.2}, 2) == std::vector<std::size_t>{0, 2});
}

} // namespace
} // namespace knn

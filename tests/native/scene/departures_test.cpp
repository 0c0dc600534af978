#include "scene/departures.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

using Texts = std::vector<std::string>;

Texts texts_of(const Session& session) {
  Texts texts;
  for (const Departure& departure : departures(session.scene())) {
    texts.push_back(departure.text);
  }
  return texts;
}

TEST_CASE("departures: each is named, and its usual value ends it") {
  CHECK(texts_of(Session()).empty());
  Session session = session_with(R"({"k": 9, "scaling": "zscore", "featureWeights": [2, 1],
    "noiseFeatures": 3, "ties": "random", "testSize": 0.2, "stratify": true, "folds": 4, "seed": 7})");
  CHECK(texts_of(session) == Texts{"Scaling: Z-score", "Feature weights", "Noise features: 3",
                                   "Tied votes: Coin flip", "Test share: 0.2",
                                   "Keep class proportions", "Folds: 4", "Seed: 7"});
  for (const auto& [key, text, usual] : departures(session.scene())) {
    CHECK(refusal(session.dispatch(SetSetting{std::string(key.key), usual})) == "");
  }
  CHECK(texts_of(session).empty());
}

TEST_CASE("departures: what is hidden or has no effect is left out") {
  CHECK(texts_of(session_with(R"({"scaling": "zscore", "hide": ["scaling"]})")).empty());
  CHECK(texts_of(session_with(R"({"aggregate": "median"})")).empty());
  CHECK(texts_of(session_with(R"({"task": "regression", "aggregate": "median",
    "ties": "nearest"})")) == Texts{"Average: Median"});
}

} // namespace
} // namespace knn

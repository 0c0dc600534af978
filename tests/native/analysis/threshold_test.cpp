#include "analysis/explanation.hpp"
#include "analysis/scenes.hpp"
#include "analysis/worked/vote.hpp"
#include "knn/model.hpp"

namespace knn {
namespace {

std::string positive_of(const Scene& scene) {
  const Fitted fitted = fit_scene(scene).finish();
  return label_text(fitted.examples->classes[fitted.model->options().positive].label);
}

TEST_CASE("a threshold stays with its class when classes are renamed") {
  Session session = session_with(R"({"dataset": "moons", "threshold": 0.2})");
  CHECK(positive_of(session.scene()) == "lemon");
  REQUIRE(session.dispatch(RenameClass{"apple", "quince"}));
  CHECK(positive_of(session.scene()) == "lemon");
  REQUIRE(session.dispatch(RenameClass{"lemon", "fig"}));
  CHECK(positive_of(session.scene()) == "fig");
}

TEST_CASE("a numbered class is named by its number, until another data set is picked") {
  Session session = session_with(R"({"dataset": "digits", "positive": 3})");
  CHECK(positive_of(session.scene()) == "3");
  REQUIRE(session.dispatch(SetSetting{"dataset", std::string("iris")}));
  CHECK(session.scene().settings.positive.empty());
}

TEST_CASE("the explanation gives the share that the threshold judges") {
  const Fitted fitted = fitted_with(R"({"k": 4, "threshold": 0.25, "data":
      {"X": [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]], "y": ["a", "a", "a", "b", "b"]}})");
  const Explanation level = explain(fitted, std::vector{0.0, 0.0});
  CHECK(vote_sentence(fitted, level) ==
        "a wins: the share of b, 0.25, is not above the threshold 0.25");
  CHECK(work_out_vote(fitted, level, 0).answer.lines.back().label == "Share of b");
  CHECK(vote_sentence(fitted, explain(fitted, std::vector{4.0, 0.0})) ==
        "b wins: its share, 0.5, is above the threshold 0.25");
}

} // namespace
} // namespace knn

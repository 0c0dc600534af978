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

TEST_CASE("a threshold does not pass to other classes, unless it is locked") {
  const Scene start = session_with(R"({"dataset": "penguins", "threshold": 0.2})").scene();
  const Dataset& data = start.data;
  const ChooseColumns same{Task::classification, data.target, data.features};
  const ChooseColumns other{Task::regression, data.features[0], {data.features[1]}};
  const auto threshold_after = [](const Scene& scene, const Command& command) {
    Session session(scene);
    REQUIRE(session.dispatch(command));
    return session.scene().settings.model.threshold;
  };
  const SetSetting digits{"dataset", std::string("digits")};
  CHECK(threshold_after(start, digits) == 0.5);
  CHECK(threshold_after(start, LoadTable{"file", data.table, same}) == 0.5);
  CHECK(threshold_after(start, StartPictures{}) == 0.5);
  CHECK(threshold_after(start, other) == 0.5);
  CHECK(threshold_after(start, same) == 0.2);
  const Session locked = session_with(R"({"threshold": 0.2, "lock": ["threshold"]})");
  CHECK(threshold_after(locked.scene(), digits) == 0.2);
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

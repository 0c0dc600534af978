#include "lessons/builder.hpp"
#include "lessons/classroom.hpp"

#include <array>
#include <tuple>

using namespace knn;

namespace {

constexpr auto split_scene =
    R"({"dataset": "two-class", "testSize": 0.25, "k": 3, "probe": [1, 1]})";

Lesson lesson_with(std::string_view scene, Json challenge) {
  challenge["text"] = "q";
  const Json step = {{"scene", Json::parse(scene)}, {"challenge", std::move(challenge)}};
  const Json steps = Json::array({step, {{"text", "The end."}}});
  return lesson_from(Json{{"version", 1}, {"title", "T"}, {"steps", steps}}.dump());
}

Json number(const char* answer) { return {{"kind", "number"}, {"answer", answer}}; }

Json goal(std::initializer_list<std::array<const char*, 3>> conditions) {
  Json challenge = {{"kind", "goal"}};
  for (const auto& [variable, relation, bound] : conditions) {
    challenge["conditions"].push_back(
        {{"figure", variable}, {"relation", relation}, {"bound", bound}});
  }
  return challenge;
}

bool accepted(const Json& challenge, std::string_view given = "") {
  Classroom room;
  room.player.start(lesson_with(split_scene, challenge));
  return room.accepts(given);
}

std::string builder_says(std::string_view scene, const Json& challenge) {
  return refusal(LessonBuilder(lesson_with(scene, challenge)).finished());
}

} // namespace

TEST_CASE("a typed number is right under any reading that a student may have meant") {
  for (const auto* given : {"1000", "1,000", "1 000", "1.000", "1,000.0"}) {
    CAPTURE(given);
    CHECK(accepted(number("1000"), given));
  }
  CHECK(accepted(number("1,000"), "1000"));
  CHECK(accepted(number("1.25"), "1,250"));
  CHECK(accepted(number("{testScore}"), "88 %"));
  CHECK(accepted(number("88"), "88%"));
  CHECK(!accepted(number("1000"), "1,00"));
  CHECK(!accepted(number("125"), "0.125"));
  CHECK(!accepted(number("{testScore}"), "88"));
}

TEST_CASE("a figure is marked as the number that it shows") {
  for (const auto precision : {Precision::whole, Precision::three_decimals, Precision::three_digits,
                               Precision::four_digits}) {
    for (int count = -2000; count <= 2000; ++count) {
      for (const double value : {count / 2000.0, count / 16.0, count * 1e-7, count * 7.5}) {
        const LessonVariable variable{value, precision};
        REQUIRE(number_of(variable) == parse_number(variable_text(variable)));
      }
    }
  }
  CHECK(number_of({0.8996, Precision::three_decimals}) == 0.9);
  CHECK(accepted(number("{testScore}"), "0.8801"));
  CHECK(!accepted(number("{testScore}"), "0.881"));
  CHECK(accepted(goal({{"testScore", "at-least", "88%"}})));
  CHECK(!accepted(goal({{"testScore", "at-least", "0,89"}})));
  CHECK(!accepted(goal({{"featureWeights", "is", "1,10"}})));
}

TEST_CASE("of two choices that read alike, the right one counts") {
  // Both scores are 0.880.
  const Json challenge = Json::parse(R"({"kind": "choice", "choices": [
    {"text": "{trainingScore}"}, {"text": "{testScore}", "right": true}, {"text": "Less"}]})");
  CHECK(accepted(challenge, "0.880"));
  CHECK(!accepted(challenge, "Less"));
}

TEST_CASE("the builder names the step that could not be done, and why") {
  const std::tuple<const char*, Json, const char*> faults[] = {
      {"{}", number("{testScore}"), "Test score cannot be measured without test points."},
      {"{}", goal({{"testScore", "at-least", "0.9"}}), "without test points"},
      {R"({"lock": ["probe"]})", number("{nearestDistance}"), "without a pinned probe"},
      {R"({"probe": [1, 1]})", number("{prediction}"), "{prediction} is not a number"},
      {split_scene, goal({{"testScore", "at-least", "90"}}), "Test score is never above 1"},
      {split_scene, goal({{"testError", "at-most", "10"}}), "add the % sign"},
      {"{}", goal({{"k", "at-most", "0"}}), "never below 1"},
      {"{}", goal({{"k", "is", "odd"}}), "is a number"},
      {"{}", goal({{"metric", "at-least", "2"}}), "is not a number"},
      {"{}", goal({{"metric", "is", "taxi"}}), "taxi"},
      {"{}", goal({{"prediction", "is", "melon"}}), "no class \"melon\""},
      {"{}", goal({{"k", "at-least", "9"}, {"k", "at-most", "3"}}), "at least 9 and at most 3"},
      {R"({"lock": ["k"]})", goal({{"k", "is", "9"}}), "hides or locks"},
  };
  for (const auto& [scene, challenge, cause] : faults) {
    const std::string problem = builder_says(scene, challenge);
    CHECK(problem.starts_with("Step 1: "));
    CHECK(std::string_view(problem).find(cause) != std::string_view::npos);
  }
}

TEST_CASE("the builder shares a step whose student brings the figure about") {
  CHECK(builder_says("{}", goal({{"prediction", "is", "apple"}})) == "");
  CHECK(builder_says(
            "{}", goal({{"testSize", "at-least", "20%"}, {"testScore", "at-least", "0.8"}})) == "");
  CHECK(builder_says(R"({"dataset": "custom"})", goal({{"points", "at-least", "10"}})) == "");
}

TEST_CASE("a lesson with a step that cannot be marked opens, and its student can go on") {
  for (const Json& challenge :
       {number("{testScore}"), number("{metric}"), goal({{"testScore", "at-least", "0.9"}})}) {
    Classroom room;
    room.player.start(lesson_with("{}", challenge));
    CHECK(refusal(room.presenter.answer("1")).ends_with("You may skip this step."));
    CHECK((room.result().tries == 0 && !room.result().done));
    room.player.go_to(1);
    CHECK(room.view()["text"] == "The end.");
  }
}

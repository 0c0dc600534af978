#include "format/packing.hpp"
#include "lessons/classroom.hpp"
#include "lessons/variables.hpp"

using namespace knn;

namespace {

std::string problem_with(const Json& steps) {
  return refusal(read_lesson({{"version", 1}, {"title", "T"}, {"steps", steps}}));
}

std::string problem_with_challenge(std::string_view challenge) {
  return problem_with(Json::array({{{"text", "a"}}, {{"challenge", Json::parse(challenge)}}}));
}

std::string shown(std::string_view patch, std::string_view text) {
  return filled(text, measure_scene(session_with(patch).scene(), variables_in(text)).finish());
}

} // namespace

TEST_CASE("a step starts from the scene of the step before") {
  const Lesson lesson = lesson_from(R"({"version": 1, "title": "T", "steps": [
    {"text": "a", "scene": {"dataset": "iris", "k": 3, "lock": ["points"]}},
    {"text": "b", "scene": {"metric": "manhattan"}}]})");
  const Scene& second = lesson.steps[1].scene;
  CHECK(second.settings.model.k == 3);
  CHECK(second.settings.model.metric == Metric::manhattan);
  CHECK(second.data.table.row_count() == 150);
  CHECK(second.locks(page_part.points));
  CHECK(lesson.steps[0].scene.settings.model.metric == Metric::euclidean);
}

TEST_CASE("controls hides and locks all the others, but leaves the picture") {
  const Scene scene =
      lesson_from(R"({"version": 1, "title": "T", "steps": [{"text": "a", "controls": ["k"]}]})")
          .steps[0]
          .scene;
  CHECK((!scene.hides(setting_key.k) && !scene.locks(setting_key.k)));
  CHECK((scene.hides(setting_key.metric) && scene.locks(setting_key.metric) &&
         scene.hides(page_part.scores)));
  CHECK((scene.locks(page_part.points) && !scene.hides(page_part.regions) &&
         !scene.hides(setting_key.theme)));
}

TEST_CASE("controls leaves a hidden part of the picture hidden, unless it names it") {
  const Lesson lesson = lesson_from(R"({"version": 1, "title": "T", "steps": [
    {"text": "a", "scene": {"hide": ["regions", "k"]}, "controls": ["k"]},
    {"text": "b", "controls": ["regions"]}]})");
  CHECK((lesson.steps[0].scene.hides(page_part.regions) &&
         !lesson.steps[0].scene.hides(setting_key.k)));
  CHECK(!lesson.steps[1].scene.hides(page_part.regions));
}

TEST_CASE("a faulty lesson is refused with the step and the cause") {
  using doctest::Contains;
  const auto whole = [](std::string_view text) {
    return refusal(load_document({{"lesson", Json::parse(text)}}));
  };
  CHECK(whole("3").c_str() == Contains("A lesson must be an object"));
  CHECK(whole(R"("overfit")").c_str() == Contains("overfitting"));
  CHECK(whole(R"({"version": 3, "chapters": []})").c_str() == Contains("newer playground"));
  CHECK(whole(R"({"title": "T"})").c_str() == Contains("version must be 2"));
  CHECK(whole(R"({"version": 1, "steps": [{"text": "a"}]})") == "The lesson needs a title.");
  CHECK(problem_with(Json::array()) == "A lesson needs at least one step.");

  const std::pair<const char*, const char*> steps[] = {
      {R"({})", "no prompt"},
      {R"({"txt": "a"})", "unknown key \"txt\""},
      {R"({"text": ["a"]})", "text must be"},
      {R"({"text": "a", "scene": {"k": 0}})", "k must be"},
      {R"({"text": "a", "controls": ["kk"]})", "\"kk\" cannot be hidden"},
      {R"({"text": "{testScore k=0}"})", "k must be"},
      {R"({"text": "{testScore size=9}"})", "settings of the model"},
  };
  for (const auto& [step, cause] : steps) {
    const std::string problem = problem_with(Json::array({Json::parse(step)}));
    CHECK(problem.starts_with("Step 1: "));
    CHECK(problem.c_str() == Contains(cause));
  }

  const std::pair<const char*, const char*> challenges[] = {
      {R"({"kind": "quiz"})", "challenge.kind must be"},
      {R"({"kind": "open"})", "has no text"},
      {R"({"kind": "choice", "text": "q", "choices": [{"text": "a"}, {"text": " "}]})",
       "two choices"},
      {R"({"kind": "choice", "text": "q", "choices": [{"text": "a"}, {"text": "b"}]})",
       "marked as right"},
      {R"({"kind": "choice", "text": "q", "choices": [{"text": "a"}, {"text": "a "}]})", "twice"},
      {R"({"kind": "prediction", "text": "q"})", "pinned probe"},
      {R"({"kind": "number", "text": "q", "answer": "five"})", "\"five\""},
      {R"({"kind": "number", "text": "q", "answer": 5, "within": -1})", "margin"},
      {R"({"kind": "goal", "text": "q"})", "one condition"},
      {R"({"kind": "goal", "text": "q", "conditions": [{"figure": "luck", "relation": "is", "bound": 1}]})",
       "\"luck\" is not a figure"},
      {R"({"kind": "goal", "text": "q", "conditions": [{"figure": "k", "relation": "at-most", "bound": "few"}]})",
       "\"few\""},
  };
  for (const auto& [challenge, cause] : challenges) {
    const std::string problem = problem_with_challenge(challenge);
    CHECK(problem.starts_with("Step 2: "));
    CHECK(problem.c_str() == Contains(cause));
  }
}

TEST_CASE("each limit is named, and what is just within it is read") {
  const auto with_text = [](const std::string& text) {
    return problem_with(Json::array({{{"text", text}}}));
  };
  CHECK(problem_with(Json::array_t(max_steps, {{"text", "a"}})) == "");
  CHECK(problem_with(Json::array_t(max_steps + 1, {{"text", "a"}})) ==
        "steps can hold at most 30 items, not 31.");

  std::string text;
  for (std::size_t count = 0; count < max_text_length; ++count) {
    text += "é";
  }
  CHECK(with_text(text) == "");
  CHECK(with_text(text + "!") == "Step 1: text can be at most 4,000 characters long, not 4,001.");

  text.clear();
  for (std::size_t k = 1; k <= max_variables; ++k) {
    text += "{testScore k=" + std::to_string(k) + "}";
  }
  CHECK(with_text(text) == "");
  CHECK(with_text(text + "{k}") == "Step 1: A step can use at most 24 figures, not 25.");
}

TEST_CASE("a few bytes cannot ask for table after table") {
  const Json big = {{"text", "a"}, {"scene", {{"dataset", "line"}, {"size", 500'000}}}};
  CHECK(problem_with(Json::array_t(max_steps, big)) ==
        "Step 10: The tables of a lesson can hold at most 10,000,000 cells in all.");
}

TEST_CASE("figures in a text are the lecture's") {
  constexpr auto two_class = R"({"dataset": "two-class", "testSize": 0.25, "k": 3})";
  CHECK(shown(two_class, "{k}: {trainingScore}, {testScore}") == "3: 0.880, 0.880");
  CHECK(shown(two_class, "{testScore k=1} {testScore k=11}") == "0.800 0.920");
  CHECK(shown(two_class, "{points} = {trainingPoints} + {testPoints}") == "100 = 75 + 25");
  CHECK(shown(R"({"dataset": "lecture-regression", "testSize": 0.25})", "{testScore k=7}") ==
        "0.471");
}

TEST_CASE("other braces stay text, and a figure that the scene lacks says so") {
  CHECK(shown("{}", "{a, b} {{k}} {k {} }{") == "{a, b} {5} {k {} }{");
  CHECK(shown("{}", "{testScore} {prediction} {trainingScore featureWeights=1,2,3}") ==
        "unknown unknown unknown");
  for (const Choice& variable : model_variables()) {
    CHECK(shown(R"({"dataset": "custom"})", "{" + std::string(variable.key) + "}") == "unknown");
  }
}

#include "api/builder_form.hpp"
#include "format/lesson_json.hpp"
#include "lessons/builder.hpp"
#include "lessons/classroom.hpp"

using namespace knn;

namespace {

void edit(LessonBuilder& builder, std::size_t step, std::string_view json) {
  REQUIRE(refusal(edit_draft_step(builder, step, Json::parse(json))) == "");
}

} // namespace

TEST_CASE("an unfinished draft is kept whole, and says what it lacks") {
  LessonBuilder builder(opening_scene());
  CHECK(refusal(builder.finished()) == "The lesson needs a title.");
  REQUIRE(describe_draft(builder, {{"title", "T"}}));
  edit(builder, 0, R"({"challenge": {"kind": "choice", "text": "q", "answer": "left over",
    "choices": [{"text": "a"}, {"text": ""}, {"text": "b"}]}})");
  CHECK(refusal(builder.finished()) == "Step 1: No choice is marked as right.");
  CHECK(*read_draft(lesson_json(builder.draft())) == builder.draft());

  edit(builder, 0, R"({"challenge": {"kind": "choice", "text": "q", "answer": "left over",
    "choices": [{"text": "a"}, {"text": ""}, {"text": "b", "right": true}]}})");
  const Challenge challenge = builder.finished()->steps[0].challenge;
  CHECK(challenge.options.size() == 2);
  CHECK(challenge.answer.empty());
}

TEST_CASE("steps keep their own scenes through adding, moving and removing") {
  Session session = session_with(R"({"testSize": 0.3})");
  REQUIRE(session.dispatch(AddPoints{{{0.1234567890123, 7}}, "plum"}));
  LessonBuilder builder(session.scene());
  edit(builder, 0, R"({"text": "one", "lock": ["points"], "hide": ["metric"]})");
  for (const auto* patch : {R"({"k": 9})", R"({"task": "regression"})", R"({"dataset": "wine"})",
                            R"({"seed": 4})", R"({"dataset": "moons", "size": 30})"}) {
    REQUIRE(apply_patch(session, Json::parse(patch)));
    REQUIRE(builder.add_step(builder.draft().steps.size() - 1, session.scene()));
  }
  const Json saved = lesson_json(builder.draft());
  CHECK(saved["steps"][1]["scene"] == Json{{"k", 9}});
  CHECK(!saved["steps"][3]["scene"]["table"].contains("columns"));
  CHECK(*read_draft(saved) == builder.draft());
  CHECK(builder.draft().steps[5].scene.locks(page_part.points));

  builder.swap_steps(0, 3);
  REQUIRE(builder.remove_step(1));
  CHECK(builder.draft().steps[2].text == "one");
  CHECK(*read_draft(lesson_json(builder.draft())) == builder.draft());
}

TEST_CASE("a step's scene changes only when asked, and keeps its ticks") {
  LessonBuilder builder(opening_scene());
  edit(builder, 0, R"({"lock": ["k"]})");
  const Scene other = session_with(R"({"k": 2, "theme": "dark"})").scene();
  CHECK(draft_view(builder, opening_scene()).steps[0].on_screen == true);
  CHECK(draft_view(builder, other).steps[0].on_screen == false);
  REQUIRE(builder.take_scene(0, other));
  const Scene& taken = builder.draft().steps[0].scene;
  CHECK((taken.locks(setting_key.k) && taken.settings.model.k == 2));
  CHECK(taken.settings.theme == ThemeChoice::system);
  CHECK(builder.workable_scene(0, other) == other);
}

TEST_CASE("a guess hides what would give it away, for as long as it is a guess") {
  LessonBuilder builder(opening_scene());
  edit(builder, 0, R"({"challenge": {"kind": "prediction"}})");
  CHECK(builder.draft().steps[0].challenge.reveal.contains("regions"));
  edit(builder, 0, R"({"challenge": {"kind": "open", "reveal": ["regions"]}})");
  CHECK(builder.draft().steps[0].challenge.reveal.empty());
}

TEST_CASE("a draft has from one step to the limit") {
  const Scene scene = opening_scene();
  LessonBuilder builder(scene);
  CHECK(!builder.remove_step(0));
  for (std::size_t count = 1; count < max_steps; ++count) {
    REQUIRE(builder.add_step(0, scene));
  }
  CHECK(refusal(builder.add_step(0, scene)) == "A lesson can have at most 30 steps.");
  edit(builder, 3, R"({"hide": ["k"]})");
  builder.spread_controls(3);
  CHECK(builder.draft().steps.back().scene.hides(setting_key.k));
}

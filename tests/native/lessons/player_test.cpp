#include "lessons/classroom.hpp"

using namespace knn;

namespace {

Lesson exercise() {
  return lesson_from(R"({"version": 1, "title": "T", "steps": [
    {"text": "k is {k}",
     "scene": {"dataset": "two-class", "testSize": 0.25, "k": 1, "lock": ["points"]},
     "challenge": {"kind": "goal", "text": "q", "hint": "Go up.", "explanation": "{testScore} it is.",
                   "conditions": [{"figure": "testScore", "relation": "at-least", "bound": 0.92}]}},
    {"scene": {"data": {"X": [[0, 0], [3, 0]], "y": ["pear", "apple"]}, "probe": [1, 0]},
     "challenge": {"kind": "prediction", "text": "q", "reveal": ["regions"]}},
    {"challenge": {"kind": "number", "text": "q", "answer": 0.7, "within": 0.1}},
    {"challenge": {"kind": "open", "text": "q"}},
    {"text": "The end."}]})");
}

void jump_to(Classroom& room, std::size_t step) {
  const Lesson lesson = exercise();
  const Json saved = {{"step", step}, {"furthest", step}};
  room.player.resume(lesson, *read_progress(saved, lesson), lesson.steps[step].scene, {});
}

} // namespace

TEST_CASE("leaving brings back the student's scene and undo steps, also after a second lesson") {
  Classroom room;
  REQUIRE(room.workspace.send(AddPoints{{{1, 1}}, "apple"}));
  const Scene own = room.scene();
  room.player.start(exercise());
  CHECK(!room.workspace.session().can_undo());
  room.player.start(*read_lesson("ties"));
  CHECK(*room.player.set_aside() == own);
  room.player.leave();
  CHECK(room.scene() == own);
  CHECK(room.view().is_null());
  REQUIRE(room.workspace.send(Undo{}));
  CHECK(room.scene() == opening_scene());
}

TEST_CASE("a goal is checked on the live model, and text follows it") {
  Classroom room;
  room.player.start(exercise());
  CHECK(room.view()["text"] == "k is 1");
  CHECK(!room.accepts());
  CHECK(room.result().feedback == "Test score is 0.800, and it has to be at least 0.92. Go up.");
  REQUIRE(room.change({{"k", 11}}));
  CHECK(room.view()["text"] == "k is 11");
  CHECK(room.accepts());
  CHECK(room.result().feedback == "0.920 it is.");
  REQUIRE(room.change({{"k", 1}}));
  CHECK(room.accepts());
  CHECK(room.result().tries == 2);
}

TEST_CASE("a goal that cannot be measured is neither met nor a try") {
  Classroom room;
  room.player.start(exercise());
  REQUIRE(room.change({{"testSize", 0}}));
  CHECK(refusal(room.presenter.answer(""))
            .starts_with("This cannot be checked without test points."));
  CHECK(room.result().tries == 0);
  CHECK(room.view()["canReset"] == true);
  room.player.reset();
  CHECK(room.scene() == exercise().steps[0].scene);
  CHECK(room.view()["canReset"] == false);
}

TEST_CASE("a step can be skipped only after two tries, and then is not done") {
  Classroom room;
  room.player.start(exercise());
  for (int tries = 0; tries < 2; ++tries) {
    room.player.go_to(1);
    CHECK(room.player.progress().step == 0);
    CHECK(!room.accepts());
  }
  CHECK(!room.player.can_go_to(2));
  room.player.go_to(1);
  CHECK(json_of(progress_report(room.player))["step"] == 2);
  CHECK(json_of(progress_report(room.player))["results"][0]["done"] == false);
}

TEST_CASE("only the right guess reveals, and neither undo nor reset hides it again") {
  Classroom room;
  jump_to(room, 1);
  CHECK(room.view()["options"] == Json{"apple", "pear"});
  CHECK(!room.accepts("apple"));
  CHECK(room.scene().hides(page_part.regions));
  CHECK(room.accepts("pear"));
  room.workspace.send(Undo{});
  CHECK(!room.scene().hides(page_part.regions));
  room.player.reset();
  CHECK(!room.scene().hides(page_part.regions));
}

TEST_CASE("a number is right up to its margin, with a point or a comma") {
  for (const auto& [given, right] :
       {std::pair{"0.8", true}, {" 0,6 ", true}, {"0.81", false}, {"-0.7", false}}) {
    Classroom room;
    jump_to(room, 2);
    CHECK(refusal(room.presenter.answer(" ")) == "Give an answer first.");
    CHECK(refusal(room.presenter.answer("NaN")) ==
          "The answer is a number, such as 2.5, not \"NaN\".");
    CHECK(room.accepts(given) == right);
    CHECK(room.result().tries == 1);
  }
}

TEST_CASE("the student's theme outlasts steps, reset and leaving") {
  Classroom room;
  jump_to(room, 1);
  REQUIRE(room.change({{"theme", "dark"}}));
  room.player.go_to(0);
  room.player.reset();
  CHECK(room.scene().settings.theme == ThemeChoice::dark);
  room.player.leave();
  CHECK(room.scene().settings.theme == ThemeChoice::dark);
}

TEST_CASE("saved progress holds each step's scene and an answer that is still being written") {
  Classroom room;
  jump_to(room, 3);
  room.player.go_to(0);
  REQUIRE(room.change({{"k", 11}}));
  REQUIRE(room.accepts());
  room.player.go_to(3);
  room.player.write("Because <b>");

  const Lesson lesson = lesson_from(lesson_json(*room.player.lesson()).dump());
  const auto progress = read_progress(progress_json(room.player.progress(), lesson), lesson);
  REQUIRE(refusal(progress) == "");
  CHECK(*progress == room.player.progress());

  Classroom later;
  const Scene own = session_with(R"({"dataset": "iris"})").scene();
  later.player.resume(lesson, *progress, room.scene(), own);
  CHECK(later.result().answer == "Because <b>");
  later.player.go_to(0);
  CHECK(later.scene().settings.model.k == 11);
  later.player.leave();
  CHECK(later.scene() == own);
}

TEST_CASE("progress that does not fit its lesson is refused") {
  const Lesson lesson = exercise();
  for (const auto* text : {"[]", R"({"step": 0, "furthest": 6})", R"({"step": 2, "furthest": 1})",
                           R"({"step": 0, "furthest": 0, "steps": [{"done": 1, "tries": 0}]})",
                           R"({"step": 0, "furthest": 0, "steps": [1, 2, 3, 4, 5, 6]})"}) {
    CAPTURE(text);
    CHECK(refusal(read_progress(Json::parse(text), lesson)).find("progress") != std::string::npos);
  }
}

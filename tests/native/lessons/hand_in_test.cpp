#include "lessons/classroom.hpp"

using namespace knn;

namespace {

Lesson exercise() {
  return lesson_from(R"({"version": 1, "title": "T", "steps": [
    {"scene": {"dataset": "two-class", "testSize": 0.25, "k": 1},
     "challenge": {"kind": "goal", "text": "q",
                   "conditions": [{"figure": "testScore", "relation": "at-least", "bound": 0.92}]}},
    {"challenge": {"kind": "number", "text": "q", "answer": "{testScore}"}},
    {"challenge": {"kind": "open", "text": "q", "explanation": "Thank you."}}]})");
}

/// Both marked steps are met, at k = 11 and k = 1, and then played on to k = 2 and k = 3.
void play_on(Classroom& room) {
  room.player.start(exercise());
  REQUIRE(room.change({{"k", 11}}));
  REQUIRE(room.accepts());
  REQUIRE(room.change({{"k", 2}}));
  room.player.go_to(1);
  REQUIRE(room.accepts("0.8"));
  REQUIRE(room.change({{"k", 3}}));
}

} // namespace

TEST_CASE("a hand-in shows the marked scenes, in members that version 1 has") {
  Classroom room;
  play_on(room);
  const auto [progress, scene] = hand_in(room.player.progress(), room.scene());
  CHECK(progress.steps[0].scene->settings.model.k == 11);
  CHECK(scene.settings.model.k == 1);
  CHECK(progress_json(progress, exercise())["steps"] == Json::parse(R"([
    {"done": true, "tries": 1, "answer": "Test score: 0.920", "scene": {"k": 11}},
    {"done": true, "tries": 1, "answer": "0.8"}, {"done": false, "tries": 0}])"));
}

TEST_CASE("saved progress keeps both the marked scene and the one played on to") {
  Classroom room;
  play_on(room);
  const Lesson lesson = exercise();
  const Progress saved = *read_progress(progress_json(room.player.progress(), lesson), lesson);
  Classroom later;
  later.player.resume(lesson, saved, room.scene(), {});
  CHECK(hand_in(later.player.progress(), later.scene()).scene.settings.model.k == 1);
  later.player.go_to(0);
  CHECK(later.scene().settings.model.k == 2);
  CHECK(hand_in(later.player.progress(), later.scene()).scene.settings.model.k == 11);
}

TEST_CASE("a mark says so once the scene on screen would not earn it") {
  Classroom room;
  play_on(room);
  CHECK(room.view()["outdated"] == true);
  REQUIRE(room.change({{"k", 1}, {"shading", true}}));
  CHECK(room.view()["outdated"] == false);
  room.player.go_to(0);
  CHECK(room.view()["outdated"] == true);
}

TEST_CASE("a written answer is done only while there is one, and is handed in as it stands") {
  Classroom room;
  play_on(room);
  room.player.go_to(2);
  REQUIRE(room.accepts("First thought"));
  room.player.write(" ");
  CHECK(json_of(progress_report(room.player))["complete"] == false);
  room.player.write("Second thought");
  const StepProgress handed = hand_in(room.player.progress(), room.scene()).progress.steps[2];
  CHECK((handed.done && handed.answer == "Second thought"));

  const Json emptied = Json::parse(R"({"step": 2, "furthest": 2, "steps": [
    {"done": true, "tries": 1}, {"done": true, "tries": 1}, {"done": true, "tries": 1}]})");
  CHECK(!read_progress(emptied, exercise())->steps[2].done);
}

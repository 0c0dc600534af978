#include "analysis/images/image_query.hpp"
#include "analysis/images/shift.hpp"
#include "data/strokes.hpp"
#include "format/builtin_lessons.hpp"
#include "lessons/builder.hpp"
#include "lessons/classroom.hpp"

#include <fstream>

using namespace knn;

namespace {

/// For each lesson and step: a wrong and a right answer, or change of scene.
Json solutions() {
  std::ifstream file(KNN_ROOT "/tests/fixtures/lesson_solutions.json");
  return Json::parse(file);
}

/// A `stroke` of x, y, x, y on a pad of 100, or a `shift` rightwards.
SetQuery image_after(const Scene& scene, const Json& move) {
  const PictureStyle style = style_of(scene);
  if (move.contains("shift")) {
    const Picture before = query_picture(scene, style.pixels).value();
    return {cells_with(scene, style.pixels, shifted(before, style, {move["shift"], 0}))};
  }
  const std::vector<double> numbers = move["stroke"];
  PenStroke stroke;
  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    stroke.push_back({numbers[at] / 100, numbers[at + 1] / 100});
  }
  return {cells_with(scene, style.pixels, picture_of({stroke}, style))};
}

bool attempt(Classroom& room, const Json& move) {
  if (move.contains("stroke") || move.contains("shift")) {
    REQUIRE(room.workspace.send(image_after(room.workspace.scene(), move)));
    return room.accepts();
  }
  if (move.is_object()) {
    REQUIRE(refusal(room.change(move)) == "");
    return room.accepts();
  }
  if (move.is_array()) {
    for (const Json& at : move) {
      REQUIRE(room.workspace.send(AddPoints{{{at[0], at[1]}}, at[2].get<std::string>()}));
    }
    return room.accepts();
  }
  return room.accepts(move.get<std::string>());
}

void check_filled(const std::string& text) {
  CAPTURE(text);
  for (const auto* leftover : {"{", "}", "…", "unknown"}) {
    CHECK(text.find(leftover) == std::string::npos);
  }
}

void check_step(Classroom& room, const Json& solution) {
  const Json view = room.view();
  check_filled(view["text"].get<std::string>() + view["readout"].get<std::string>() +
               view["question"].get<std::string>());
  CHECK(!room.player.can_go_to(room.player.progress().step + 1));
  CHECK(!attempt(room, solution["wrong"]));
  CHECK(room.result().feedback.size() > 20);
  check_filled(room.result().feedback);
  room.player.reset();
  CHECK(attempt(room, solution["right"]));
  check_filled(room.result().feedback);
}

/// A fresh student at a step, who has made this change and pressed Check.
void check_after(Classroom& room, const Lesson& lesson, std::size_t step, const Json& change) {
  const Json place = {{"step", step}, {"furthest", step}};
  room.player.resume(lesson, *read_progress(place, lesson), lesson.steps[step].scene, {});
  REQUIRE(refusal(room.change(change)) == "");
  if (lesson.steps[step].challenge.kind == ChallengeKind::goal) {
    room.accepts();
  }
}

/// Every choice, or both ends of the slider.
std::vector<Json> extremes(const Setting& row) {
  if (row.kind == SettingKind::numbers) {
    return {Json{0, 0}, Json{row.slider.high, 0}};
  }
  std::vector<Json> values;
  for (const Choice& choice : row.choices) {
    values.emplace_back(choice.key);
  }
  return values.empty() ? std::vector<Json>{row.slider.low, row.slider.high} : values;
}

} // namespace

TEST_CASE("each built-in lesson refuses a wrong answer and can be finished within its locks") {
  const Json all = solutions();
  CHECK(all.size() == builtin_lessons().size());
  for (const LessonInfo& info : builtin_lessons()) {
    CAPTURE(info.key);
    const auto lesson = builtin_lesson(info.key);
    REQUIRE(refusal(lesson) == "");
    REQUIRE(all.at(info.key).size() == lesson->steps.size());
    Classroom room;
    room.player.start(*lesson);
    for (std::size_t step = 0; step < lesson->steps.size(); ++step) {
      CAPTURE(step);
      check_step(room, all[info.key][step]);
      room.player.go_to(step + 1);
    }
    CHECK(json_of(progress_report(room.player))["complete"] == true);
  }
}

TEST_CASE("a copy of each built-in lesson is saved and read back whole") {
  for (const LessonInfo& info : builtin_lessons()) {
    CAPTURE(info.key);
    Lesson lesson = *builtin_lesson(info.key);
    CHECK(lesson_json(lesson) == info.key);
    lesson.key.clear();
    CHECK(lesson_from(lesson_json(lesson).dump()) == lesson);
  }
}

TEST_CASE("the builder would share a copy of each built-in lesson") {
  for (const LessonInfo& info : builtin_lessons()) {
    CAPTURE(info.key);
    CHECK(refusal(LessonBuilder(*builtin_lesson(info.key)).finished()) == "");
  }
}

TEST_CASE("no setting that a built-in step offers leaves a figure unknown") {
  for (const LessonInfo& info : builtin_lessons()) {
    const Lesson lesson = *builtin_lesson(info.key);
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
      for (const Setting& row : all_settings()) {
        if (row.scope == Scope::display || lesson.steps[step].scene.locks(row)) {
          continue;
        }
        for (const Json& value : extremes(row)) {
          INFO(info.key, " ", step, " ", value.dump());
          Classroom room;
          check_after(room, lesson, step, {{std::string(row.key), value}});
          check_filled(room.view()["text"].get<std::string>() +
                       room.view()["readout"].get<std::string>() + room.result().feedback);
        }
      }
    }
  }
}

TEST_CASE("a hint fits what the student did") {
  const auto hint = [](const char* key, std::size_t step, const Json& change) {
    Classroom room;
    check_after(room, *builtin_lesson(key), step, change);
    return room.result().feedback;
  };
  CHECK(hint("ties", 2, {{"k", 11}}).starts_with("There are only 10 points, so k = 11"));
  CHECK(hint("overfitting", 2, {{"k", 1}}).starts_with("A small k"));
  CHECK(hint("scaling", 2, {{"featureWeights", {0, 0}}}).starts_with("With both weights at 0"));
}

TEST_CASE("a goal on k is met by just those values that its explanation speaks of") {
  const auto winners = [](const char* key, std::size_t step, std::size_t most) {
    const Lesson lesson = *builtin_lesson(key);
    std::vector<std::size_t> found;
    for (std::size_t k = 1; k <= most; ++k) {
      Classroom room;
      check_after(room, lesson, step, {{"k", k}});
      if (room.result().done) {
        found.push_back(k);
      }
    }
    return Json(found).dump();
  };
  CHECK(winners("vote", 2, 16) == "[1]");
  CHECK(winners("ties", 2, 13) == "[3,5,7,9]");
  CHECK(winners("regression", 1, 81) == "[78,79,80,81]"); // "flat, or very nearly"
}

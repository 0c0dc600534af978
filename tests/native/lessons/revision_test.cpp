#include "documents/fingerprint.hpp"
#include "lessons/classroom.hpp"
#include "lessons/revision.hpp"

using namespace knn;

namespace {

Json original() {
  return Json::parse(R"({"version": 1, "title": "Choosing k", "steps": [
    {"scene": {"dataset": "two-class", "testSize": 0.25, "k": 1},
     "challenge": {"kind": "goal", "text": "Find a k that scores well.",
                   "conditions": [{"figure": "testScore", "relation": "at-least", "bound": 0.92}]}},
    {"challenge": {"kind": "choice", "text": "Which k overfits?", "explanation": "Well done.",
                   "choices": [{"text": "A large nubmer of neighbours", "right": true},
                               {"text": "Just one"}]}},
    {"challenge": {"kind": "number", "text": "How many test points are there?", "answer": 24}},
    {"challenge": {"kind": "open", "text": "Explain what you saw."}}]})");
}

Lesson with(const char* path, const Json& value) {
  Json json = original();
  json[Json::json_pointer(path)] = value;
  return lesson_from(json.dump());
}

Lesson first_version() { return lesson_from(original().dump()); }

/// The goal met at k = 11 and played on to k = 2, a choice right, a number wrong twice, and an
/// answer half written.
Progress worked() {
  Classroom room;
  room.player.start(first_version());
  REQUIRE(room.change({{"k", 11}}));
  REQUIRE(room.accepts());
  REQUIRE(room.change({{"k", 2}}));
  room.player.go_to(1);
  REQUIRE(room.accepts("A large nubmer of neighbours"));
  room.player.go_to(2);
  REQUIRE(!room.accepts("26"));
  REQUIRE(!room.accepts("25"));
  room.player.go_to(3);
  room.player.write("It was");
  Progress progress = room.player.progress();
  progress.steps[3].scene = room.scene();
  return progress;
}

CarriedProgress carried_to(const Lesson& lesson) {
  CarriedProgress carried = carry_over(first_version(), worked(), lesson);
  CHECK(refusal(read_progress(progress_json(carried.progress, lesson), lesson)) == "");
  return carried;
}

} // namespace

TEST_CASE("a fingerprint follows what the student sees, and not the key") {
  const std::string print = lesson_fingerprint(first_version());
  CHECK(print.size() == 16);
  CHECK(lesson_fingerprint(*read_lesson(lesson_json(first_version()))) == print);
  CHECK(lesson_fingerprint(with("/steps/2/challenge/answer", 25)) == print);
  CHECK(lesson_fingerprint(with("/steps/1/challenge/choices/1/right", true)) == print);
  CHECK(lesson_fingerprint(with("/steps/0/challenge/conditions/0/bound", 0.9)) == print);
  CHECK(lesson_fingerprint(with("/steps/0/challenge/hint", "Go up.")) == print);
  CHECK(lesson_fingerprint(with("/steps/0/scene/lock", {"points"})) == print);
  CHECK(lesson_fingerprint(with("/steps/0/scene/k", 3)) != print);
  CHECK(lesson_fingerprint(with("/steps/3/challenge/text", "Why?")) != print);
  const auto with_rows = [](double x) {
    return lesson_fingerprint(
        with("/steps/3/scene", {{"data", {{"X", {{x, 0}, {3, 0}}}, {"y", {1, 2}}}}}));
  };
  CHECK(with_rows(1) != with_rows(2));
  CHECK(lesson_fingerprint(*read_lesson("ties")) == "ties");
}

TEST_CASE("an unchanged lesson keeps the work as it is") {
  const auto [progress, kept_steps, whole] = carried_to(first_version());
  CHECK(progress == worked());
  CHECK((kept_steps == 4 && whole));
}

TEST_CASE("a corrected key marks the same answers afresh") {
  const StepProgress number = carried_to(with("/steps/2/challenge/answer", 25)).progress.steps[2];
  CHECK((number.done && number.tries == 2 && number.answer == "25"));

  const auto choice = carried_to(with("/steps/1/challenge/choices", Json::parse(R"([
    {"text": "Just one", "right": true},
    {"text": "A large number of neighbours", "feedback": "That underfits."}])")));
  CHECK((choice.whole && !choice.progress.steps[1].done));
  CHECK(choice.progress.steps[1].answer == "A large number of neighbours");
  CHECK(choice.progress.steps[1].feedback == "That underfits.");

  const auto goal = [](double bound) {
    return carried_to(with("/steps/0/challenge/conditions/0/bound", bound)).progress.steps[0];
  };
  CHECK((goal(0.9).done && goal(0.9).scene->settings.model.k == 2));
  CHECK(!goal(0.95).done);
}

TEST_CASE("a choice that is gone is not swapped for another") {
  const auto carried = carried_to(with("/steps/1/challenge/choices/0/text", "None of them"));
  const StepProgress& result = carried.progress.steps[1];
  CHECK((!carried.whole && !result.done && result.answer.empty() && result.feedback.empty()));
}

TEST_CASE("work follows its step past a typo, an insertion and a move") {
  Lesson lesson = with("/steps/3/challenge/text", "Explain what you see.");
  std::swap(lesson.steps[1], lesson.steps[3]);
  lesson.steps.insert(lesson.steps.begin(), {.text = "Welcome.", .scene = opening_scene()});
  const auto [progress, kept_steps, whole] = carried_to(lesson);
  CHECK((kept_steps == 4 && whole && progress.step == 2 && progress.furthest == 4));
  CHECK(progress.steps[0] == StepProgress());
  CHECK((progress.steps[2].answer == "It was" && !progress.steps[2].done));
  CHECK(progress.steps[4].done);
}

TEST_CASE("a question that is reworded past all likeness is known by its position") {
  Lesson lesson = with("/steps/3/challenge/text", "Why?");
  lesson.title = "Another title";
  lesson.steps.insert(lesson.steps.begin(), {.text = "Welcome.", .scene = opening_scene()});
  const auto [progress, kept_steps, whole] = carried_to(lesson);
  CHECK((kept_steps == 4 && whole && progress.steps[4].answer == "It was"));
  lesson.steps[4].scene.settings.model.k = 7;
  CHECK(carried_to(lesson).kept_steps == 3);
}

TEST_CASE("where no wording is alike, only the title says that the lesson is the same") {
  const auto asking = [](const char* title, const char* question) {
    return Lesson{
        .title = title,
        .steps = {{.scene = opening_scene(), .challenge = {ChallengeKind::open, question}}}};
  };
  const Progress progress{.steps = {{.answer = "Because", .scene = opening_scene()}}};
  const Lesson first = asking("A", "Why?");
  CHECK(carry_over(first, progress, asking("A", "Why so?")).progress.steps[0].answer == "Because");
  CHECK(carry_over(first, progress, asking("B", "Why so?")).kept_steps == 0);
}

TEST_CASE("a student's scene takes new locks, and gives way to a new scene") {
  const auto locked = carried_to(with("/steps/0/scene/lock", {"points"}));
  const Scene& kept = *locked.progress.steps[0].scene;
  CHECK((locked.whole && kept.locks(page_part.points) && kept.settings.model.k == 2));

  const auto other = carried_to(with("/steps/0/scene/dataset", "moons"));
  CHECK((!other.whole && other.progress.steps[0] == StepProgress{.tries = 1}));
  CHECK(other.progress.steps[1].done);
}

TEST_CASE("an unrelated lesson takes over nothing") {
  const auto [progress, kept_steps, whole] = carried_to(*read_lesson("overfitting"));
  CHECK((kept_steps == 0 && !whole && progress.furthest == 0));
}

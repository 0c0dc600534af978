#include "api/course_platform.hpp"
#include "api/gradebook_view.hpp"
#include "documents/unused_columns.hpp"
#include "format/scene_file.hpp"
#include "lessons/classroom.hpp"
#include "lessons/trial.hpp"

#include <fstream>
#include <iterator>

using namespace knn;

namespace {

std::string fixture(const std::string& path) {
  std::ifstream file(KNN_ROOT "/tests/fixtures/" + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// A number with two tries, a choice with one, a goal and a written answer: 2, 1, 3 and 4 marks.
Lesson homework(std::initializer_list<std::pair<const char*, Json>> changes = {}) {
  Json json = Json::parse(fixture("homework/lesson.json"));
  for (const auto& [path, value] : changes) {
    json[Json::json_pointer(path)] = value;
  }
  return *read_lesson_file(json.dump())->lesson;
}

struct Pupil : Classroom {
  explicit Pupil(const Lesson& lesson, const std::string& name = "Ada") {
    const Document shared = for_sharing(draft_document(lesson), {});
    player.start(*read_scene_file(pack(shared).bytes())->lesson);
    REQUIRE(player.identify({name}));
  }

  std::string test_score() const {
    return filled("{testScore}", measure_scene(scene(), {"testScore"}).finish());
  }

  std::string hand_in() { return *scene_file_json(shared_document(workspace.session(), player)); }
};

Book book_of(const Document& teachers, const std::string& hand_in) {
  Book book{*Gradebook::open(teachers)};
  REQUIRE(refusal(book.begin("file", {hand_in})) == "");
  REQUIRE(*book.step([] { return true; }) == 1);
  return book;
}

/// "5: locks"
std::string marked(const Lesson& lesson, const std::string& hand_in) {
  const Table table = book_of(draft_document(lesson), hand_in).marks.table();
  const auto cell = [&](std::string_view name) {
    const Column& column = *std::ranges::find(table.columns, name, &Column::name);
    return label_text(column.label_of(column.cells[0]));
  };
  return cell("total") + ":" + (cell("flags").empty() ? "" : " " + cell("flags"));
}

std::string warnings_for(const Lesson& lesson) {
  std::string all;
  for (const std::string& warning : try_samples(lesson).finish()) {
    all += warning + "\n";
  }
  return all;
}

Lesson one_step(const char* scene, const char* challenge) {
  Json step = {{"scene", Json::parse(scene)}, {"challenge", Json::parse(challenge)}};
  step["challenge"]["text"] = "q";
  return homework({{"/steps", Json::array({step})}});
}

} // namespace

TEST_CASE("a sample follows from the name or the id alone, and is the same in every step") {
  const Lesson lesson = homework();
  const Scene ada = start_scene(lesson, 0, {"Émile Ada"});
  CHECK(start_scene(lesson, 3, *checked_student({" émile  ADA"})).data == ada.data);
  CHECK(start_scene(lesson, 0, {"Bo"}).data.table != ada.data.table);
  CHECK(start_scene(lesson, 0, {"Bo", "7"}) == start_scene(lesson, 0, {"Cy", "7"}));
  CHECK((ada.locks(setting_key.seed) && ada.locks(setting_key.data_seed)));

  const Lesson iris = homework({{"/steps/0/scene/dataset", "iris"}});
  const Scene own = start_scene(iris, 0, {"Bo"});
  CHECK(own.data.table == iris.steps[0].scene.data.table);
  CHECK(own.data.split != iris.steps[0].scene.data.split);
}

TEST_CASE("a stored hand-in keeps its sample, and so its marks") {
  CHECK(marked(homework(), fixture("homework/hand-in.knn.json")) == "5:");
}

TEST_CASE("nothing is answered without a name, which then stays") {
  Classroom room;
  room.player.start(homework());
  CHECK((!room.accepts("1") && room.result().tries == 0 && !room.player.can_go_to(1)));
  REQUIRE(room.player.identify({"Typo"}));
  REQUIRE(room.player.identify({"Ada"}));
  room.accepts("0.1");
  CHECK(!room.player.identify({"Bo"}));
}

TEST_CASE("tries end at their limit, and each is kept") {
  Pupil ada(homework());
  CHECK((!ada.accepts("0.1") && !ada.accepts("0.2") && !ada.accepts(ada.test_score())));
  const StepProgress kept = read_scene_file(ada.hand_in())->progress->steps[0];
  CHECK((kept.tries == 2 && kept.earlier.at(0).answer == "0.1" && kept.answer == "0.2"));
}

TEST_CASE("marked later, no trace of the key is shared, and the last try counts") {
  const Lesson lesson = homework({{"/marking", "later"}, {"/steps/1/challenge/tries", 0}});
  Pupil ada(lesson);
  CHECK((ada.accepts(ada.test_score()) && ada.accepts("0.1")));
  ada.player.go_to(1);
  CHECK((ada.accepts("rougher") && ada.accepts("smoother")));
  ada.player.go_to(2);
  REQUIRE(ada.change({{"k", 1}}));
  CHECK(ada.accepts());
  REQUIRE(ada.change({{"k", 30}}));
  CHECK(ada.view()["outdated"] == true);
  for (const char* secret : {"SECRET", "right", "Score", "conditions"}) {
    CHECK(ada.hand_in().find(secret) == std::string::npos);
  }
  CHECK(marked(lesson, ada.hand_in()) == "4:");
}

TEST_CASE("a saved goal says that its scene has changed, from another step too") {
  Pupil ada(homework({{"/marking", "later"}}));
  const auto changed = [&] { return ada.view()["results"][2]["changed"] == true; };
  ada.player.go_to(1);
  ada.player.go_to(2);
  CHECK((ada.accepts() && !changed()));
  REQUIRE(ada.change({{"k", 1}}));
  ada.player.go_to(3);
  CHECK((changed() && ada.view()["outdated"] == false));
  ada.player.go_to(2);
  REQUIRE(ada.accepts());
  ada.player.go_to(3);
  CHECK(!changed());
}

TEST_CASE("marked later, a figure is right as the step began and as it was saved") {
  Lesson lesson = one_step(R"({"k": 5})", R"({"kind": "number", "answer": "{k}"})");
  lesson.marking = Marking::later;
  for (const auto& [answer, marks] : {std::pair("5", "1:"), {"9", "1:"}, {"7", "0:"}}) {
    Pupil ada(lesson);
    REQUIRE(ada.change({{"k", 9}}));
    REQUIRE(ada.accepts(answer));
    CHECK(marked(lesson, ada.hand_in()) == marks);
  }
}

TEST_CASE("a guess that is marked later reveals nothing") {
  Lesson lesson =
      one_step(R"({"probe": [5, 5]})", R"({"kind": "prediction", "reveal": ["verdict"]})");
  lesson.marking = Marking::later;
  Pupil ada(lesson);
  CHECK((ada.accepts("A") && ada.scene().hides(page_part.verdict)));
}

TEST_CASE("the trial names what does not work on every sample") {
  constexpr const char* noisy =
      R"({"dataset": "moons", "size": 40, "noise": 0.5, "testSize": 0.5})";
  const auto warns = [&](const char* scene, const char* challenge, const char* words) {
    const std::string warnings = warnings_for(one_step(scene, challenge));
    CHECK_MESSAGE(warnings.find(words) != std::string::npos, warnings);
  };
  CHECK(warnings_for(one_step(noisy, R"({"kind": "number", "answer": "{testScore}"})")) == "");
  warns(noisy, R"({"kind": "number", "answer": "{testScore}", "within": 0.5})", "can copy");
  warns(noisy, R"({"kind": "number", "answer": 0.8})", "fixed number");
  warns(noisy, R"({"kind": "choice", "choices": [{"text": "{testScore}", "right": true},
        {"text": "{testScore k=3}"}]})",
        "reads the same");
  warns(noisy, R"({"kind": "goal", "conditions":
        [{"figure": "testScore", "relation": "at-least", "bound": 0.7}]})",
        "before the student");
  warns(R"({"dataset": "iris"})", R"({"kind": "open"})", "same points");
  warns(R"({"lock": ["probe"]})", R"({"kind": "number", "answer": "{tiedClasses}"})",
        "pinned probe");

  // The teacher's own best score is out of some students' reach.
  Lesson lesson = one_step(noisy, R"({"kind": "goal", "conditions":
        [{"figure": "testScore", "relation": "at-least", "bound": 0}]})");
  lesson.steps[0].challenge.conditions[0].bound =
      filled("{testScore}", measure_scene(lesson.steps[0].scene, {"testScore"}).finish());
  CHECK(warnings_for(lesson).find("No k up to 50") != std::string::npos);
}

TEST_CASE("a corrected key marks the tries that were given, wherever their choices now stand") {
  Pupil ada(homework({{"/steps/1/challenge/tries", 0}}));
  ada.accepts(ada.test_score());
  ada.player.go_to(1);
  CHECK((!ada.accepts("vanish") && ada.accepts("smoother")));
  const Json choices = Json::parse(R"([{"text": "vanish", "right": true}, {"text": "smoother"}])");
  CHECK(marked(homework({{"/steps/1/challenge/choices", choices}}), ada.hand_in()) ==
        "3: lesson tries");
}

TEST_CASE("a student who hands in twice counts once for a mistake") {
  Book book{*Gradebook::open(draft_document(homework()))};
  for (const char* name : {"Ada", "Ben", "ADA"}) {
    Pupil pupil(homework(), name);
    CHECK(!pupil.accepts("0.111"));
    REQUIRE(refusal(book.begin(name, {pupil.hand_in()})) == "");
    REQUIRE(book.step([] { return true; }));
  }
  const StepSummary summary = book.marks.summary(0);
  REQUIRE(summary.wrong.size() == 1);
  CHECK(summary.wrong[0].count == 2);
}

TEST_CASE("a split that no seed gives is not believed") {
  Pupil ada(homework());
  REQUIRE(ada.accepts(ada.test_score()));
  Json file = Json::parse(ada.hand_in());
  Json& split = file["table"]["split"];
  std::reverse(split.begin(), split.end());
  CHECK(marked(homework(), file.dump()) == "2: points");
}

TEST_CASE("an honest hand-in has no flag, with hand-placed points or columns left out") {
  Session drawn(homework().steps[0].scene);
  Scene free = drawn.scene();
  free.lock.clear();
  drawn.exchange({free, {}});
  REQUIRE(drawn.dispatch(AddPoints{{{1, 1}}, free.data.classes.back().label}));
  Scene imported = *patched(homework().steps[0].scene, {{"dataset", "penguins"}});
  imported.settings.source.dataset = custom_dataset;
  imported.data.imported = true;
  for (Scene scene : {drawn.scene(), imported}) {
    Lesson lesson = one_step("{}", R"({"kind": "number", "answer": "{testScore}"})");
    scene.lock = {"points", "probe", "classes"};
    lesson.steps[0].scene = scene;
    Pupil ada(lesson);
    REQUIRE(ada.accepts(ada.test_score()));
    CHECK(marked(lesson, ada.hand_in()) == "1:");
  }
}

TEST_CASE("a hand-in of version 1 is marked by the words of its answer") {
  const Book book = book_of(lesson_document(*builtin_lesson("ties")), R"({"version": 1,
    "lesson": "ties", "progress": {"step": 1, "furthest": 1, "steps": [
      {"done": true, "tries": 2, "answer": "Both have the same number", "scene": {}}]}})");
  CHECK((book.row(0).total == 1 && book.row(0).cells[0].tries == 2));
}

TEST_CASE("resume data keeps every try, and what has no room is left out whole") {
  const Lesson lesson = homework();
  Pupil ada(lesson);
  ada.accepts("0.1");
  ada.accepts(ada.test_score());
  ada.player.go_to(1);
  ada.accepts("smoother");
  const Progress& progress = ada.player.progress();
  const auto resumed = [&](const ResumeData& data) {
    return *read_resume_data(data.text, lesson, progress.student);
  };
  const ResumeData whole = write_resume_data(lesson, progress, [](auto&) { return true; });
  CHECK(resumed(whole).steps[0] == progress.steps[0]);

  const ResumeData shorter = write_resume_data(
      lesson, progress, [&](const std::string& text) { return text.size() < whole.text.size(); });
  CHECK((shorter.lacks_tries && shorter.left_out.empty() && resumed(shorter).steps[0].tries == 2));

  const ResumeData bare = write_resume_data(lesson, progress, [](auto&) { return false; });
  CHECK(bare.left_out == std::vector<std::size_t>{0, 1});
  CHECK((resumed(bare).steps[1].elsewhere && resumed(bare).steps[1].done));
  CHECK(fuller_of(progress, resumed(bare)).steps == progress.steps);
  CHECK(!read_resume_data(whole.text, homework({{"/title", "Other"}}), progress.student));
}

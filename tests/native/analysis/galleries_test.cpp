#include "api/galleries.hpp"

#include "data/catalogue.hpp"
#include "documents/browser.hpp"

namespace knn {
namespace {

TEST_CASE("every card has a cover of its own") {
  const Session session;
  for (const DatasetInfo& info : dataset_catalogue()) {
    const auto cover = dataset_cover(session, std::string(info.key));
    REQUIRE(refusal(cover) == "");
    CHECK(cover->data.name == info.label.english);
  }
  for (const LessonInfo& info : builtin_lessons()) {
    CHECK(refusal(lesson_cover(info.key)) == "");
  }
}

TEST_CASE("a card does not load the current data set again, nor one that is locked") {
  Workspace workspace(session_with(R"({"dataset": "iris"})").scene());
  REQUIRE(workspace.send(RemoveRows{{0}}));
  pick_dataset(workspace, "iris");
  CHECK(workspace.scene().data.table.row_count() == 149);

  Workspace locked(session_with(R"({"dataset": "iris", "lock": ["dataset"]})").scene());
  pick_dataset(locked, "moons");
  CHECK(locked.scene().settings.source.dataset == "iris");
  CHECK(locked.notice().text.find("locked") != std::string::npos);
}

TEST_CASE("a lesson's card is marked for as long as its attempt is in My work") {
  Storage storage;
  BrowserTab tab(storage);
  const Lesson lesson = *builtin_lesson("vote");
  tab.start_lesson(lesson);
  CHECK_FALSE(lesson_cards(tab.desk)[0].begun);

  tab.answer("apple");
  CHECK(lesson_cards(tab.desk)[0].begun);
  CHECK(lesson_cards(tab.desk)[0].steps_done == 1);
  CHECK_FALSE(lesson_cards(tab.desk)[0].finished);
  for (std::size_t step = 1; step < lesson.steps.size(); ++step) {
    tab.player.go_to(step);
    tab.answer("right");
  }

  BrowserTab later(storage);
  CHECK(lesson_cards(later.desk)[0].finished);
  CHECK_FALSE(lesson_cards(later.desk)[1].begun);
  later.remove(later.list()[0]["id"]);
  CHECK_FALSE(lesson_cards(later.desk)[0].begun);
}

} // namespace
} // namespace knn

#include "format/builtin_lessons.hpp"
#include "lessons/builder.hpp"
#include "lessons/classroom.hpp"
#include "lessons/variables.hpp"
#include "text/message.hpp"

using namespace knn;

namespace {

/// While it lives, every text of a lesson starts with "»".
struct MarkingCatalogue {
  MarkingCatalogue() {
    use_catalogue([](const Message& message) -> std::string_view {
      static std::string marked;
      marked = message.context == "lesson" ? "»" + std::string(message.english) : "";
      return marked;
    });
  }
  ~MarkingCatalogue() { use_catalogue(nullptr); }
};

} // namespace

TEST_CASE("in English, a built-in lesson is shown as it is written") {
  for (const LessonInfo& info : builtin_lessons()) {
    const Lesson lesson = *builtin_lesson(info.key);
    CHECK(translated(lesson) == lesson);
  }
}

TEST_CASE("a built-in lesson follows the catalogue as it is shown, and is stored in English") {
  Classroom room;
  room.player.start(*builtin_lesson("ties"));
  const MarkingCatalogue catalogue;
  CHECK(builtin_lessons()[1].title == "»Ties and even k");
  CHECK(tr_builtin("{testScore k=1}, {k}, {testScore k=1}") ==
        "»{testScore k=1}, {k}, {testScore k=1}");
  REQUIRE(room.presenter.answer("»Both have the same number"));
  CHECK(room.result().done);
  CHECK(room.result().answer == "Both have the same number");
  CHECK(room.result().feedback.starts_with("The hatching"));
  const Json view = room.view();
  CHECK(view["results"][0]["feedback"].get<std::string>().starts_with("»The hatching"));
  CHECK(view["title"] == "»Ties and even k");
  CHECK(view["text"] ==
        "»The lines join the probe to its 4 nearest neighbours, and each has one vote.");
  CHECK(view["options"][0] == "»Apple has more votes");
}

TEST_CASE("a teacher's texts never go through the catalogue, even where they are a built-in's") {
  const Lesson adapted = LessonBuilder(*builtin_lesson("ties")).draft();
  const MarkingCatalogue catalogue;
  CHECK(translated(adapted) == adapted);
}

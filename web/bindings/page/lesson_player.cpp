// The running lesson, for the lesson panel. shell/page/lessons/types.ts has the types.
#include "api/lesson_presenter.hpp"
#include "bindings/page/lessons.hpp"
#include "format/builtin_lessons.hpp"
#include "format/json_input.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <nlohmann/json.hpp>

namespace knn::inline bindings {
namespace {

LessonPresenter& presenter() {
  static LessonPresenter made(page_workspace(), page_lessons());
  return made;
}

std::string list_lessons() {
  Json list = Json::array();
  for (const LessonInfo& info : builtin_lessons()) {
    list.push_back({{"key", info.key}, {"title", info.title}, {"summary", info.summary}});
  }
  return json_text(list);
}

std::string start_lesson(const std::string& key) {
  auto lesson = builtin_lesson(key);
  if (lesson) {
    return problem_of(page_desk().receive(lesson_document(*std::move(lesson)), Sender::address));
  }
  return lesson.error().message;
}

bool measure_step() {
  constexpr double slice_ms = 8;
  const double end = emscripten_get_now() + slice_ms;
  return presenter().refresh([end] { return emscripten_get_now() < end; });
}

EMSCRIPTEN_BINDINGS(lesson_player) {
  using emscripten::function;
  function("builtinLessons", &list_lessons);
  function("startLesson", &start_lesson);
  function("measureStep", &measure_step);
  function("leaveLesson", +[] { page_desk().leave_lesson(); });
  function("goToStep", +[](std::size_t step) { page_lessons().go_to(step); });
  function("resetStep", +[] { page_lessons().reset(); });
  function("writeAnswer", +[](const std::string& text) { page_lessons().write(text); });
  function(
      "answerStep", +[](const std::string& text) { return problem_of(presenter().answer(text)); });
  function("lessonView", +[] { return json_text(presenter().view()); });
  function("lessonReport", +[] { return json_text(progress_report(page_lessons())); });
}

} // namespace
} // namespace knn::inline bindings

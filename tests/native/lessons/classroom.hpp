#pragma once

#include "api/json_of.hpp"
#include "api/lesson_presenter.hpp"
#include "format/lesson_json.hpp"
#include "scene/helpers.hpp"
#include "scene/locks.hpp"

namespace knn {

inline Lesson lesson_from(std::string_view text) {
  auto lesson = read_lesson(Json::parse(text));
  REQUIRE(refusal(lesson) == "");
  return *lesson;
}

struct Classroom {
  Workspace workspace;
  LessonPlayer player{workspace.session()};
  LessonPresenter presenter{workspace, player};

  const Scene& scene() const { return workspace.scene(); }
  const StepProgress& result() const { return player.progress().steps[player.shown_step()]; }

  Json view() {
    REQUIRE(presenter.refresh([] { return true; }));
    return json_of(presenter.view());
  }

  /// As the student, so locks hold.
  Status change(const Json& patch) {
    KNN_TRY(next, patched(scene(), patch));
    KNN_CHECK(check_locks(scene(), next, SetSetting{}));
    return apply_patch(workspace.session(), patch);
  }

  bool accepts(std::string_view answer = "") {
    REQUIRE(refusal(presenter.answer(answer)) == "");
    return result().done;
  }
};

} // namespace knn

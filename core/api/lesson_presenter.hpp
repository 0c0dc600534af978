// The step on screen in words, with its variables kept current, and the marking of its answers.
#pragma once

#include "analysis/workspace.hpp"
#include "lessons/player.hpp"
#include "lessons/variables.hpp"

#include <nlohmann/json_fwd.hpp>

#include <utility>

namespace knn::inline api {

class LessonPresenter {
public:
  /// `player` plays in the session of `workspace`.
  LessonPresenter(Workspace& workspace, LessonPlayer& player)
      : workspace_(&workspace), player_(&player) {}

  /// Measures the step's variables on the live scene. True once they are current.
  bool refresh(const Budget& budget);

  /// Marks and records an answer to the step on screen; `refresh` first, or this may take long. A
  /// step that is done stays done. The error is for an answer that cannot be marked; if none
  /// could be, the step may then be skipped.
  Status answer(std::string_view given);

  /// What the lesson panel shows: `View` in shell/page/lessons/types.ts. Null outside a lesson.
  nlohmann::json view() const;

private:
  /// The session's revision, and the step's variables.
  using Key = std::pair<std::uint64_t, VariableNames>;

  Workspace* workspace_;
  LessonPlayer* player_;
  Derived<Key, LessonVariables> variables_;
};

/// For a host page: `{key, title, step, steps, complete, results: [{title, done, tries, answer}]}`
/// with `step` counted from 1. Null outside a lesson.
nlohmann::json progress_report(const LessonPlayer& player);

} // namespace knn::inline api

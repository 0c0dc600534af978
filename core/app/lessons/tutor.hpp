// The step on screen in words, with its figures kept current, and the marking of its answers.
#pragma once

#include "app/lessons/figures.hpp"
#include "app/lessons/player.hpp"
#include "app/workspace.hpp"

#include <utility>

namespace knn {

class Tutor {
public:
  /// `player` plays in the session of `workspace`.
  Tutor(Workspace& workspace, LessonPlayer& player) : workspace_(&workspace), player_(&player) {}

  /// Measures the step's figures on the live scene. True once they are current.
  bool refresh(const Budget& budget);

  /// Marks and records an answer to the step on screen; `refresh` first, or this may take long. A
  /// step that is done stays done. The error is for an answer that cannot be marked; if none
  /// could be, the step may then be skipped.
  Status answer(std::string_view given);

  /// What the lesson panel shows: `View` in shell/page/lessons/types.ts. Null outside a lesson.
  nlohmann::json view() const;

private:
  /// The session's revision, and the step's figures.
  using Key = std::pair<std::uint64_t, FigureNames>;

  Workspace* workspace_;
  LessonPlayer* player_;
  Derived<Key, Figures> figures_;
};

} // namespace knn

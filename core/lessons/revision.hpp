// Moving a student's work onto a revision of their lesson.
#pragma once

#include "lessons/progress.hpp"

namespace knn::inline lessons {

struct CarriedProgress {
  /// Fits the new lesson. The step on screen has its scene filled in.
  Progress progress;
  /// How many steps the two lessons share: 0 if they are unrelated.
  std::size_t kept_steps = 0;
  /// False if an answer, a try or a scene that the student made was dropped.
  bool whole = true;
};

/// `progress` fits `from`, and has the scene of every visited step, the one on screen too. Steps
/// are matched by their wording, or else by their position. A scene is kept where the teacher's
/// differs at most in its view and controls, and answers are marked afresh, which may fit a model
/// for each step that changed.
CarriedProgress carry_over(const Lesson& from, const Progress& progress, const Lesson& to);

} // namespace knn::inline lessons

// How far a student has come in a lesson: what a reload keeps and a teacher is handed.
#pragma once

#include "lessons/lesson.hpp"

#include <algorithm>

namespace knn::inline lessons {

struct StepProgress {
  /// Its challenge was met, or it has none and was seen.
  bool done = false;
  std::size_t tries = 0;
  /// The last one given, and what was said to it.
  std::string answer{};
  std::string feedback{};
  /// As the student left it. Nothing before the first visit, nor for the step on screen.
  std::optional<Scene> scene{};
  /// The one on which `answer` was marked: the student may have played on since. Nothing for a
  /// written answer, which no scene makes right or wrong.
  std::optional<Scene> marked{};

  bool operator==(const StepProgress&) const = default;
};

struct Progress {
  /// From 0. One past the last step is the closing summary.
  std::size_t step = 0;
  std::size_t furthest = 0;
  /// One for each of the lesson's.
  std::vector<StepProgress> steps{};

  bool operator==(const Progress&) const = default;

  /// The step whose scene is on screen: at the closing summary, the last.
  std::size_t shown_step() const { return std::min(step, steps.size() - 1); }
};

/// What a teacher is handed. No step has a `marked`, so its JSON holds only what version 1 knows.
struct HandIn {
  Progress progress;
  /// Of the step on screen.
  Scene scene;
};

/// A step that was marked shows the scene it was marked on; any other, the scene as it was left.
HandIn hand_in(Progress progress, const Scene& on_screen);

} // namespace knn::inline lessons

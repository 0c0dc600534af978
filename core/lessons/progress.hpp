// How far a student has come in a lesson: what a reload keeps and a teacher is handed.
#pragma once

#include "lessons/student.hpp"

#include <algorithm>

namespace knn::inline lessons {

/// Of one step. Any more are only counted.
inline constexpr std::size_t max_kept_tries = 200;

/// An answer that a later one has replaced. Its members are those of `StepProgress`.
struct Try {
  std::string answer{};
  std::optional<std::size_t> choice{};
  /// Nothing if it had a big table of its own.
  std::optional<Scene> marked{};

  bool operator==(const Try&) const = default;
};

struct StepProgress {
  /// Its challenge was met, or it has none and was seen. If it is marked later: it was answered.
  bool done = false;
  std::size_t tries = 0;
  /// The last one given as it was shown, and what was said to it.
  std::string answer{};
  std::string feedback{};
  /// As the student left it. Nothing before the first visit, nor for the step on screen.
  std::optional<Scene> scene{};
  /// The one on which `answer` was marked: the student may have played on since. Nothing for a
  /// written answer, which no scene makes right or wrong.
  std::optional<Scene> marked{};
  /// Which of `Challenge::options` was picked, in whatever language. Version 1 has only `answer`.
  std::optional<std::size_t> choice{};
  /// The tries before the last, oldest first. Version 1 only counted them.
  std::vector<Try> earlier{};
  /// The answer or its scene did not fit into a course platform, and is on another computer.
  bool elsewhere = false;

  bool operator==(const StepProgress&) const = default;
};

struct Progress {
  /// From 0. One past the last step is the closing summary.
  std::size_t step = 0;
  std::size_t furthest = 0;
  /// One for each of the lesson's.
  std::vector<StepProgress> steps{};
  Student student{};

  bool operator==(const Progress&) const = default;

  /// The step whose scene is on screen: at the closing summary, the last.
  std::size_t shown_step() const { return std::min(step, steps.size() - 1); }
};

/// Nothing without a limit.
std::optional<std::size_t> tries_left(const Challenge& challenge, const StepProgress& result);

/// Whether the student has done all that they can or must: the step is done, or has no tries left.
inline bool is_settled(const Challenge& challenge, const StepProgress& result) {
  return result.done || tries_left(challenge, result) == 0U;
}

/// What a teacher is handed. No step has a `marked`: its `scene` is that one.
struct HandIn {
  Progress progress;
  /// Of the step on screen.
  Scene scene;
};

/// A step that was marked shows the scene it was marked on; any other, the scene as it was left.
HandIn hand_in(Progress progress, const Scene& on_screen);

/// The reverse: gives each answer of a hand-in its `marked` scene back.
void restore_marked(Progress& progress, const Lesson& lesson, const Scene& on_screen);

} // namespace knn::inline lessons

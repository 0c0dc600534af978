// Moving a student's work onto a revision of their lesson.
#pragma once

#include "lessons/progress.hpp"

namespace knn::inline lessons {

/// Looking around and what is hidden or locked make no other scene.
bool same_scene(const Scene& one, const Scene& other);

using Places = std::vector<std::optional<std::size_t>>;

/// For each step of `from`, its place in `to`. The likest pair is matched first; of equally like
/// ones, those on the same scene, and then those that moved least.
Places match_steps(const Lesson& from, const Lesson& to);

/// The place in `after` of a choice of `before`: that of the same words or of their correction.
std::optional<std::size_t> match_choice(const Challenge& before, std::size_t choice,
                                        const Challenge& after);

/// Gives an answer its mark, words and feedback afresh. It has its `marked` scene, or is written.
void mark_again(StepProgress& result, const Step& step, Marking marking);

struct CarriedProgress {
  /// Fits the new lesson. The step on screen has its scene filled in.
  Progress progress;
  /// How many steps the two lessons share: 0 if they are unrelated.
  std::size_t kept_steps = 0;
  /// False if an answer, a try or a scene that the student made was dropped.
  bool whole = true;
};

/// `progress` fits `earlier`, and has the scene of every visited step, the one on screen too. Steps
/// are matched by their wording, or else by their position. A scene is kept where the teacher's
/// differs at most in its view and controls, and answers are marked afresh, which may fit a model
/// for each step that changed.
CarriedProgress carry_over(const Lesson& earlier, const Progress& progress, const Lesson& revised);

} // namespace knn::inline lessons

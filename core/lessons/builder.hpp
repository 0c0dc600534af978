// A lesson in the making. It may be unfinished, but always has a step. Steps count from 0, and a
// step that does not exist is a programmer's mistake.
#pragma once

#include "lessons/lesson.hpp"

namespace knn::inline lessons {

/// All of a step but its scene.
struct StepEdit {
  std::string title;
  std::string text;
  Challenge challenge;
  PartSet hide;
  PartSet lock;
};

class LessonBuilder {
public:
  /// One step without text, on this scene and with what it hides and locks.
  explicit LessonBuilder(const Scene& scene);
  /// A copy to edit.
  explicit LessonBuilder(Lesson lesson);

  /// `lesson_json` of this is read back by `read_draft`.
  const Lesson& draft() const { return draft_; }
  /// With its answer key. The error says what is still missing, or which step could not be done.
  /// It measures each step's variables, so it is not for every keystroke.
  Result<Lesson> finished() const;

  void describe(std::string title, std::string summary);
  void set_homework(Marking marking, bool own_samples);
  void edit_step(std::size_t step, StepEdit edit);

  /// After `step`, hiding and locking what that does.
  Status add_step(std::size_t step, const Scene& scene);
  Status remove_step(std::size_t step);
  void swap_steps(std::size_t step, std::size_t other);
  /// Makes every step hide and lock what this one does.
  void spread_controls(std::size_t step);

  /// The step goes on hiding and locking what it did.
  Status take_scene(std::size_t step, const Scene& scene);
  /// The step's scene for the teacher to work on, with nothing hidden or locked.
  Scene workable_scene(std::size_t step, const Scene& on_screen) const;

private:
  Lesson draft_;
};

} // namespace knn::inline lessons

// A lesson in the making. It may be unfinished, but always has a step. Steps count from 0, and a
// step that does not exist is a programmer's mistake.
#pragma once

#include "app/json_input.hpp"
#include "app/lessons/lesson.hpp"

namespace knn {

class LessonBuilder {
public:
  /// One step without text, on this scene and with what it hides and locks.
  explicit LessonBuilder(const Scene& scene);
  /// A copy to edit.
  explicit LessonBuilder(Lesson lesson);

  /// `lesson_json` of this is read back by `read_draft`.
  const Lesson& draft() const { return draft_; }
  /// As students get it. The error says what is still missing, or which step could not be done.
  /// It measures each step's figures, so it is not for every keystroke.
  Result<Lesson> finished() const;

  /// Each takes an object with all its members: `{title, summary}`, and
  /// `{title, text, challenge, hide, lock}`.
  Status describe(const Json& json);
  Status edit_step(std::size_t step, const Json& json);

  /// After `step`, hiding and locking what that does.
  Status add_step(std::size_t step, const Scene& scene);
  Status remove_step(std::size_t step);
  void swap_steps(std::size_t step, std::size_t other);
  /// Makes every step hide and lock what this one does.
  void spread_controls(std::size_t step);

  /// The step goes on hiding and locking what it did.
  void take_scene(std::size_t step, const Scene& scene);
  /// The step's scene for the teacher to work on, with nothing hidden or locked.
  Scene workable_scene(std::size_t step, const Scene& on_screen) const;

  /// What the form shows: `Draft` in shell/page/lessons/types.ts.
  Json view(const Scene& on_screen) const;

private:
  Lesson draft_;
};

/// What the form offers to choose from: `Menus` in shell/page/lessons/types.ts.
Json builder_menus();

} // namespace knn

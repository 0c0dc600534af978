// Takes a student through a lesson in a session, and keeps the work that they had before it.
#pragma once

#include "lessons/lesson.hpp"
#include "lessons/progress.hpp"
#include "scene/session.hpp"

namespace knn::inline lessons {

/// Wrong tries after which a student may go on regardless.
inline constexpr std::size_t tries_before_skipping = 2;

class LessonPlayer {
public:
  explicit LessonPlayer(Session& session) : session_(&session) {}

  /// Null outside a lesson.
  const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
  const Progress& progress() const { return progress_; }
  /// What `leave` returns to. Null outside a lesson.
  const Scene* set_aside() const { return set_aside_ ? &set_aside_->scene : nullptr; }
  /// Grows whenever the lesson or the progress changes.
  std::uint64_t changes() const { return changes_; }

  /// Grows whenever a lesson is started or resumed.
  std::uint64_t runs() const { return runs_; }

  /// At the first step. Going from one lesson to another keeps what the first set aside.
  void start(Lesson lesson);
  /// As it was saved, showing `scene`. Without `set_aside`, sets the work aside as `start` does.
  void resume(Lesson lesson, Progress progress, Scene scene, std::optional<Scene> set_aside);
  /// Brings back the work that was set aside, with its undo steps.
  void leave();

  std::size_t shown_step() const { return progress_.shown_step(); }

  /// The scene that the step on screen began with, for this student.
  const Scene& start_of_step() const { return *start_; }

  /// Each student has their own sample, so nothing can be done until `identify`.
  bool needs_name() const;
  /// Until a name has chosen the sample on which an answer was given, and never a platform's.
  bool can_rename() const;
  /// With own samples, every step then begins afresh on the student's.
  Status identify(Student student);

  /// A step that was reached before, or the next once this one is settled or may be skipped.
  bool can_go_to(std::size_t step) const;
  void go_to(std::size_t step);
  /// Back to the teacher's scene for this step, as one undo step.
  void reset();
  /// Whether `reset` would change anything.
  bool is_changed() const { return lesson_ && teachers_scene() != session_->scene(); }
  /// Keeps a written answer as it is typed; one that was done is not while it is blank. Other kinds
  /// of answer count only once checked.
  void write(std::string answer);
  /// Whether the step on screen takes another answer.
  bool can_answer() const;
  /// Notes the outcome of checking the step on screen, and keeps the try before it.
  void record(std::string answer, bool right, std::string feedback,
              std::optional<std::size_t> choice = std::nullopt);
  /// Lets the student go on from a step that cannot be marked.
  void allow_skipping();

private:
  void arrive(std::size_t step);
  SceneWithHistory show(SceneWithHistory work);
  Scene teachers_scene() const;
  Scene veiled(Scene scene) const;

  Session* session_;
  std::optional<Lesson> lesson_;
  Progress progress_;
  std::optional<Scene> start_;
  std::optional<SceneWithHistory> set_aside_;
  std::uint64_t changes_ = 0;
  std::uint64_t runs_ = 0;
};

} // namespace knn::inline lessons

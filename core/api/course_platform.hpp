// A lesson that runs inside a course platform.
#pragma once

#include "api/lesson_presenter.hpp"
#include "api/sharing.hpp"
#include "documents/resume_data.hpp"

namespace knn::inline api {

/// What students get of a teacher's copy, or of a built-in lesson.
Result<Snapshot> for_students(const Snapshot& teachers);
Result<Snapshot> snapshot_of_lesson(std::string_view key);
/// See `read_lesson_file`.
Result<Snapshot> snapshot_of_lesson_file(const ByteString& bytes);

/// Makes the running lesson, which is the visit's, this student's, as far on as `resume_data` says.
/// That is empty for a new attempt. What this device holds of theirs fills its gaps; anything else
/// stays in My work. Gives a notice if the data could not be used.
Result<std::string> join_platform(Desk& desk, LessonPlayer& player, const Session& session,
                                  Student student, const ByteString& resume_data);

struct Standing {
  /// From 0 to 100, of the marks that the page can give. Nothing if there are none.
  std::optional<double> score;
  /// Every step is settled, or the student has gone past the last.
  bool complete = false;
  /// Over all steps.
  std::size_t tries = 0;
  /// Some marks can only come from the gradebook.
  bool needs_hand_in = false;
};

/// Only while a lesson runs.
Standing standing_of(const LessonPlayer& player);

KNN_MEMBERS(Student, name, id)
KNN_MEMBERS(Standing, score, complete, tries, needs_hand_in)
KNN_MEMBERS(ResumeData, text, left_out, lacks_tries)

} // namespace knn::inline api

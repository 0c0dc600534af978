// Lessons, and a student's progress in one, as JSON. The readers take what `migrate` has passed.
// A step's scene is a patch on the one before, and a student's a patch on their `start_scene`.
#pragma once

#include "format/json_input.hpp"
#include "lessons/progress.hpp"

namespace knn::inline format {

/// Checks types and limits but not the sense, so that it reads an unfinished draft too.
Result<Lesson> read_draft(const Json& json);

/// From a lesson's JSON, or the key of a built-in one. Everything is checked, and it comes as
/// its `students_copy`.
Result<Lesson> read_lesson(const Json& json);

/// What `read_lesson` reads back: the key alone for a built-in lesson.
Json lesson_json(const Lesson& lesson);

/// Null is a fresh start.
Result<Progress> read_progress(const Json& json, const Lesson& lesson);
Json progress_json(const Progress& progress, const Lesson& lesson);

} // namespace knn::inline format

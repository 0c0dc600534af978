// A lesson as versioned JSON. Each step's scene is a patch on the one before.
#pragma once

#include "format/json_input.hpp"
#include "lessons/lesson.hpp"

namespace knn::inline format {

/// Checks types and limits but not the sense, so that it reads an unfinished draft too.
Result<Lesson> read_draft(const Json& json);

/// From a lesson's JSON, or the key of a built-in one. Everything is checked.
Result<Lesson> read_lesson(const Json& json);

/// What `read_lesson` reads back: the key alone for a built-in lesson.
Json lesson_json(const Lesson& lesson);

} // namespace knn::inline format

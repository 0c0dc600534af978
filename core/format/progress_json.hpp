// A student's progress as JSON. Each scene is a patch on the teacher's.
#pragma once

#include "format/json_input.hpp"
#include "lessons/progress.hpp"

namespace knn::inline format {

/// Null is a fresh start.
Result<Progress> read_progress(const Json& json, const Lesson& lesson);
Json progress_json(const Progress& progress, const Lesson& lesson);

} // namespace knn::inline format

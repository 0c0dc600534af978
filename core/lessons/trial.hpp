// Trying a lesson on the samples of many students, before any of them gets it.
#pragma once

#include "base/job.hpp"
#include "lessons/lesson.hpp"

namespace knn::inline lessons {

inline constexpr std::size_t trial_students = 40;

/// For a `finished_lesson` with own samples: a sentence for each step that cannot be marked or
/// reached on some samples, or whose answer does not vary as it seems meant to. A student that one
/// names can be previewed.
Job<std::vector<std::string>> try_samples(Lesson lesson);

} // namespace knn::inline lessons

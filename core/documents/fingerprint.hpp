// Telling one lesson from another in stored work.
#pragma once

#include "lessons/lesson.hpp"

#include <string>

namespace knn::inline documents {

/// A short digest of the titles, prompts, questions, choices, rows, settings and probes, the same
/// on every platform. The answer key, hints, feedback, view, `hide` and `lock` play no part. A
/// built-in lesson's is its key.
std::string lesson_fingerprint(const Lesson& lesson);

} // namespace knn::inline documents

// The lessons under assets/lessons. A file "3-overfitting.json" is the third, with the key
// "overfitting".
#pragma once

#include "lessons/lesson.hpp"

namespace knn::inline format {

struct LessonInfo {
  std::string key;
  std::string title;
  std::string summary;
};

/// In the order in which to take them, and in the reader's language.
std::vector<LessonInfo> builtin_lessons();

/// In English, until it is `translated`. The error lists the keys that exist.
Result<Lesson> builtin_lesson(std::string_view key);

} // namespace knn::inline format

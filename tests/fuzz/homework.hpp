// The lesson that the hand-ins and the resume data in tests/fixtures/homework are of.
#pragma once

#include "documents/gradebook.hpp"

#include <fstream>
#include <iterator>

namespace knn {

inline const Document& teachers_copy() {
  static const Document copy = [] {
    std::ifstream file(KNN_ROOT "/tests/fixtures/homework/lesson.json");
    return *read_lesson_file(std::string(std::istreambuf_iterator<char>(file), {}));
  }();
  return copy;
}

} // namespace knn

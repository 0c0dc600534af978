// The page's one lesson player, and its open documents.
#pragma once

#include "app/documents/desk.hpp"
#include "bindings/page/workspace.hpp"

namespace knn {

LessonPlayer& page_lessons();
Desk& page_desk();

/// For the shell: what went wrong, or nothing.
template <class T> std::string problem_of(const Result<T>& result) {
  return result ? std::string() : result.error().message;
}

} // namespace knn

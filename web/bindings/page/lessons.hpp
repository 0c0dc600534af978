// The page's one lesson player, and its open documents.
#pragma once

#include "bindings/page/workspace.hpp"
#include "documents/desk.hpp"

namespace knn::inline bindings {

LessonPlayer& page_lessons();
Desk& page_desk();

/// For the shell: what went wrong, or nothing.
template <class T> std::string problem_of(const Result<T>& result) {
  return result ? std::string() : result.error().message;
}

} // namespace knn::inline bindings

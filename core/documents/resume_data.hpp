// What a course platform keeps of a student's progress, so that they can go on at another computer.
// It has room for little: no lesson, no feedback, and only the scenes that answers were given on.
#pragma once

#include "lessons/progress.hpp"

#include <functional>

namespace knn::inline documents {

struct ResumeData {
  /// JSON.
  std::string text;
  /// The steps, from 0, whose answer did not fit. Each is noted as being `elsewhere`.
  std::vector<std::size_t> left_out{};
  /// Whether some earlier tries did not fit, and are only counted.
  bool lacks_tries = false;
};

/// As much as `fits`: last answers before earlier tries, short before long, and each whole or not
/// at all.
ResumeData write_resume_data(const Lesson& lesson, const Progress& progress,
                             const std::function<bool(const std::string&)>& fits);

/// Each answer is marked afresh. The error is for damage, and for the data of another lesson.
Result<Progress> read_resume_data(std::string_view text, const Lesson& lesson,
                                  const Student& student);

/// `saved`, with each step of `local` that holds as much or more. Both are one student's.
Progress fuller_of(const Progress& local, Progress saved);

} // namespace knn::inline documents

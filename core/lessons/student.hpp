// Who does a lesson, and the sample that is theirs alone.
#pragma once

#include "lessons/lesson.hpp"

namespace knn::inline lessons {

/// In characters, as SCORM limits them.
inline constexpr std::size_t max_name_length = 255;

struct Student {
  std::string name{};
  /// From a course platform; otherwise empty.
  std::string id{};

  bool operator==(const Student&) const = default;

  bool is_known() const { return !name.empty() || !id.empty(); }
};

/// Without surplus spaces. The error is for one that is blank or too long.
Result<Student> checked_student(Student student);

/// What one student is known by: the id, or else the name, whatever its capitals.
std::string student_key(const Student& student);

/// The scene that a step begins with for this student. With `Lesson::own_samples`, both of its
/// seeds are moved on by one number that follows from `student_key`, and locked. So steps that
/// share the teacher's sample share the student's. Hand-ins that are stored depend on that number:
/// it must never change.
Scene start_scene(const Lesson& lesson, std::size_t step, const Student& student);

/// With the `start_scene` of every step.
Lesson as_set_for(Lesson lesson, const Student& student);

} // namespace knn::inline lessons

// What a lesson can hide or lock, and what it leaves to the student.
#pragma once

#include "scene/scene.hpp"

#include <span>
#include <vector>

namespace knn::inline lessons {

struct LessonControl {
  Choice name;
  bool can_hide = true;
  bool can_lock = true;
  /// One of the few that most exercises hide or lock.
  bool common = false;
};

/// The common ones first.
std::span<const LessonControl> all_controls();

/// Hides and locks every control but these. What makes up the picture is shown or hidden as before.
void keep_only(Scene& scene, const PartSet& controls);

/// `scene` in the theme and size that `viewer` has: those are the student's, never a lesson's.
Scene seen_as(Scene scene, const Scene& viewer);

/// Without its maker's theme, nor the other task's scene, which may hold data not meant for others.
Scene for_others(const Scene& scene);

/// `scene`, hiding and locking what `other` does.
Scene with_controls_of(Scene scene, const Scene& other);

} // namespace knn::inline lessons

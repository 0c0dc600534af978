// What a lesson can hide or lock, and what it leaves to the student.
#pragma once

#include "scene/scene.hpp"

#include <vector>

namespace knn::inline lessons {

/// The parts, and the settings as parts. The common ones come first.
std::vector<Part> all_controls();

/// Hides and locks every control but these. What makes up the picture is shown or hidden as before.
void keep_only(Scene& scene, const PartSet& controls);

/// `scene` in the theme and size that `viewer` has: those are the student's, never a lesson's.
Scene seen_as(Scene scene, const Scene& viewer);

/// Without its maker's theme, nor the other task's scene, which may hold data not meant for others.
Scene for_others(const Scene& scene);

/// `scene`, hiding and locking what `other` does.
Scene with_controls_of(Scene scene, const Scene& other);

} // namespace knn::inline lessons

// What a student has done to generated points, carried over to another sample of them.
#pragma once

#include "base/result.hpp"
#include "scene/scene.hpp"

namespace knn::inline scene {

/// `scene` holds a fresh sample of the data set of `before`, with the same choice of columns.
/// Points that were added, moved or relabelled stay as they are, and those that were erased stay
/// away. Classes keep their names, and the slice the values that were set.
Status keep_hand_edits(Scene& scene, const Scene& before);

} // namespace knn::inline scene

// A column that comes back into use comes back as it was.
#pragma once

#include "base/result.hpp"
#include "scene/scene.hpp"

namespace knn::inline scene {

/// After another choice of columns: notes how `before` used them, and gives those that return their
/// weights, classes and axis.
Status recall_earlier_use(Scene& scene, const Scene& before);

} // namespace knn::inline scene

// What a visitor sees whose address asks for nothing.
#pragma once

#include "scene/scene.hpp"

namespace knn::inline scene {

/// The opening scene with the probe pinned where the vote is close. Links and lessons build on
/// `opening_scene()` itself, so they have a probe only if they ask for one.
Scene first_screen();

/// Whether the probe is still where the first screen put it, and can be dragged.
bool invites_drag(const Scene& scene);

} // namespace knn::inline scene

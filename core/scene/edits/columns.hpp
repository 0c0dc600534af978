// Which columns the model uses.
#pragma once

#include "scene/commands.hpp"

namespace knn::inline scene {

/// Checks the choice against the scene's table and records it, with classes, axes and weights of 1.
/// The split and the view are left to the caller.
Status assign_columns(Scene& scene, const ChooseColumns& choice);

/// The commands, for a scene that is being described rather than edited: they recall no earlier
/// choice, and other axes unpin the probe.
Status choose_columns(Scene& scene, const ChooseColumns& command);
Status choose_axes(Scene& scene, const SetAxes& command);

} // namespace knn::inline scene

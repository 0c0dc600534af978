// What follows in a scene from a change of its settings.
#pragma once

#include "scene/scene.hpp"

namespace knn::inline scene {

/// Makes the data agree with the settings, which differ from those of `before`: another data set,
/// task, sample or split. `reload` draws the data set afresh even if it is the same one.
Status follow_settings(Scene& scene, const Scene& before, bool reload);

/// Splits afresh if the settings of the split differ from those of `before`.
Status follow_split(Scene& scene, const Settings& before);

/// When other data came with the other task, keeps `before` to switch back to.
void remember_other_task(Scene& scene, const Scene& before);

/// The rules that tie a list setting to the scene. No feature weights means all 1.
Status complete_lists(Scene& scene);

} // namespace knn::inline scene

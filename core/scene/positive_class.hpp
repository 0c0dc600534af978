// The class that the threshold, precision, recall and the ROC curve are about.
#pragma once

#include "scene/scene.hpp"

#include <algorithm>
#include <span>

namespace knn::inline scene {

/// Its position among `classes`, which are sorted. Unless one has the name that is set, it is the
/// last, as in scikit-learn.
inline std::size_t positive_position(const Settings& settings, std::span<const ClassInfo> classes) {
  const auto named = std::ranges::find_if(
      classes, [&](const ClassInfo& info) { return label_text(info.label) == settings.positive; });
  return std::min<std::size_t>(named - classes.begin(), classes.empty() ? 0 : classes.size() - 1);
}

/// For when the target is another column or of other rows. A threshold that was chosen for one
/// class would favour whichever now comes last. One that the user could not set again stays.
inline void forget_positive_class(Scene& scene) {
  scene.settings.positive.clear();
  if (scene.offers(setting_key.threshold)) {
    scene.settings.model.threshold = ModelOptions().threshold;
  }
}

} // namespace knn::inline scene

#include "lessons/controls.hpp"

#include <algorithm>

namespace knn::inline lessons {

std::vector<Part> all_controls() {
  std::vector<Part> all(all_parts().begin(), all_parts().end());
  for (const Setting& row : all_settings()) {
    const bool common = row == setting_key.k || row == setting_key.metric ||
                        row == setting_key.weights || row == setting_key.dataset;
    if (row.scope != Scope::display) {
      all.push_back({row, row.label, row.help, {.can_lock = true, .common = common}});
    }
  }
  std::ranges::stable_partition(all, [](const Part& part) { return part.traits.common; });
  return all;
}

void keep_only(Scene& scene, const PartSet& controls) {
  PartSet hide;
  scene.lock.clear();
  for (const Part& part : all_controls()) {
    if (controls.contains(part.key)) {
      continue;
    }
    const PartTraits& traits = part.traits;
    if (traits.in_picture ? scene.hides(part) : traits.can_hide && part != page_part.lessons) {
      hide.emplace(part.key);
    }
    if (traits.can_lock && !traits.only_opens && part != page_part.history) {
      scene.lock.emplace(part.key);
    }
  }
  scene.hide = std::move(hide);
}

Scene seen_as(Scene scene, const Scene& viewer) {
  scene.settings.theme = viewer.settings.theme;
  scene.settings.projector = viewer.settings.projector;
  return scene;
}

Scene for_others(const Scene& scene) {
  Scene kept = seen_as(scene, Scene());
  kept.other_task.reset();
  return kept;
}

Scene with_controls_of(Scene scene, const Scene& other) {
  scene.hide = other.hide;
  scene.lock = other.lock;
  return scene;
}

} // namespace knn::inline lessons

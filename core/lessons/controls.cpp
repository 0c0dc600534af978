#include "lessons/controls.hpp"

#include <algorithm>
#include <functional>
#include <initializer_list>

namespace knn::inline lessons {
namespace {

bool among(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

LessonControl control(Choice name) {
  const auto key = name.key;
  return {.name = name,
          .can_hide = key != "points",
          .can_lock = !among(key, {"tools", "neighbours", "verdict", "regions", "why", "scores",
                                   "choose-k", "data", "export", "share", "lessons"}),
          .common =
              among(key, {"points", "k", "metric", "weights", "dataset", "regions", "import"})};
}

} // namespace

std::span<const LessonControl> all_controls() {
  static const auto controls = [] {
    std::vector<LessonControl> all;
    for (const Choice& part : part_names()) {
      all.push_back(control(part));
    }
    for (const Setting& row : all_settings()) {
      if (row.scope != Scope::display) {
        all.push_back(control({row.key, row.label, row.help}));
      }
    }
    std::ranges::stable_partition(all, &LessonControl::common);
    return all;
  }();
  return controls;
}

void keep_only(Scene& scene, const PartSet& controls) {
  const auto is_picture = [](std::string_view key) {
    return among(key, {"classes", "probe", "neighbours", "verdict", "regions"});
  };
  std::erase_if(scene.hide, std::not_fn(is_picture));
  scene.lock.clear();
  for (const LessonControl& row : all_controls()) {
    const auto key = row.name.key;
    if (controls.contains(key)) {
      scene.hide.erase(std::string(key));
      continue;
    }
    if (row.can_hide && !is_picture(key) && key != "lessons") {
      scene.hide.emplace(key);
    }
    if (row.can_lock && key != "history") {
      scene.lock.emplace(key);
    }
  }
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

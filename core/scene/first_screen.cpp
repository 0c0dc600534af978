#include "scene/first_screen.hpp"

namespace knn::inline scene {
namespace {

/// All three classes have a say here, and the nearest point is outvoted, so k matters at once.
constexpr Point first_probe{5, 2.5};

} // namespace

Scene first_screen() {
  Scene scene = opening_scene();
  scene.probe = first_probe;
  return scene;
}

bool invites_drag(const Scene& scene) {
  return scene.probe == first_probe && scene.settings.source == Source() &&
         scene.offers(page_part.probe);
}

} // namespace knn::inline scene

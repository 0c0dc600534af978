#include "scene/scene.hpp"

#include "scene/edits/loading.hpp"

namespace knn::inline scene {

Layout Scene::layout() const {
  const bool one_column = data.features.size() == 1;
  if (settings.task == Task::classification) {
    return one_column ? Layout::strip : Layout::regions;
  }
  return one_column ? Layout::curve : Layout::surface;
}

bool Scene::is_drawn() const {
  return settings.source.dataset == custom_dataset && data.name == drawing_name;
}

Scene opening_scene() {
  Scene scene;
  [[maybe_unused]] const Status loaded = load_source(scene);
  assert(loaded);
  return scene;
}

} // namespace knn::inline scene

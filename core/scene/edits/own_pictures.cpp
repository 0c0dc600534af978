#include "data/pictures.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/loading.hpp"

#include <algorithm>

namespace knn::inline scene {

Status perform(Scene& scene, const StartPictures& /*command*/) {
  // Coarse enough that two drawings of one shape overlap, and fine enough to tell letters apart.
  constexpr std::size_t side = 16;
  LoadTable load{std::string(own_pictures_name), {}, {Task::classification, side * side, {}}};
  for (std::size_t pixel = 0; pixel < side * side; ++pixel) {
    load.table.columns.push_back({pixel_name(pixel / side, pixel % side)});
    load.columns.features.push_back(pixel);
  }
  load.table.columns.push_back({"class", ColumnKind::text});
  scene.settings.test_size = 0;
  // With a few examples of each class, a larger k would let the other classes outvote them.
  if (!scene.locks(setting_key.k)) {
    scene.settings.model.k = std::min<std::size_t>(scene.settings.model.k, 3);
  }
  KNN_CHECK(perform(scene, load));
  scene.data.classes = {{"A", 0}, {"B", 1}, {"C", 2}};
  return {};
}

} // namespace knn::inline scene

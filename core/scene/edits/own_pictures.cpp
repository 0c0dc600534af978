#include "data/pictures.hpp"
#include "scene/edits/edits.hpp"
#include "scene/edits/loading.hpp"

namespace knn::inline scene {

Status perform(Scene& scene, const StartPictures& /*command*/) {
  // Coarse enough that two drawings of one shape overlap, and fine enough to tell letters apart.
  constexpr std::size_t side = 16;
  LoadTable load{"Your own images", {}, {Task::classification, side * side, {}}};
  for (std::size_t pixel = 0; pixel < side * side; ++pixel) {
    load.table.columns.push_back({pixel_name(pixel / side, pixel % side)});
    load.columns.features.push_back(pixel);
  }
  load.table.columns.push_back({"class", ColumnKind::text});
  scene.settings.test_size = 0;
  KNN_CHECK(perform(scene, load));
  scene.data.classes = {{"A", 0}, {"B", 1}, {"C", 2}};
  return {};
}

} // namespace knn::inline scene

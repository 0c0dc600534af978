#include "knn/regions.hpp"

#include "base/await.hpp"
#include "knn/regions/by_query.hpp"
#include "knn/regions/edit.hpp"
#include "knn/regions/edit_reach.hpp"
#include "knn/regions/layers.hpp"
#include "knn/regions/tile_walk.hpp"

#include <algorithm>

namespace knn::inline neighbours {

std::vector<double> Raster::x_centres() const {
  std::vector<double> centres(width);
  for (std::size_t i = 0; i < width; ++i) {
    centres[i] = x_at(i);
  }
  return centres;
}

std::vector<double> Raster::y_centres() const {
  return Raster{.box = {.x_min = box.y_min, .x_max = box.y_max}, .width = height}.x_centres();
}

CellRange CellRange::joined(const CellRange& other) const {
  if (empty()) {
    return other;
  }
  return {std::min(x_begin, other.x_begin), std::max(x_end, other.x_end),
          std::min(y_begin, other.y_begin), std::max(y_end, other.y_end)};
}

Job<RegionMap> paint_regions(std::shared_ptr<const Model> model, RegionRequest request,
                             std::shared_ptr<const RegionMap> previous) {
  assert(request.slice.through.size() == model->features());
  RegionMap map = blank_map(model, std::move(request));

  KNN_AWAIT(edits, edited_points(previous.get(), &map), 0, 0);
  if (edits) {
    map.labels = previous->labels;
    map.levels = previous->levels;
    map.nearest = previous->nearest;
    map.reach_index = previous->reach_index;
    if (edits->rows() == 0) {
      co_return map;
    }
  }
  previous.reset();
  prepare_layers(map);

  KNN_AWAIT(area, reach_of_edits(&map, std::move(edits)), 0, 0);
  if (area.rows.empty()) {
    co_return map;
  }
  KNN_AWAIT(distance_bounds, make_distance_bounds(&map, area.rows), 0, 0);
  if (!distance_bounds) {
    KNN_AWAIT(queried, paint_by_query(std::move(map)), 0, 1);
    co_return queried;
  }

  map.changed = area.cells;
  KNN_AWAIT(rows, find_duplicates(&map, std::move(area.rows), distance_bounds->sites()), 0, 0);
  // On the heap: a coroutine's frame is not aligned for vectors.
  const auto walk = std::make_unique<TileWalk>(map, *distance_bounds, area.mask, std::move(rows));
  while (!walk->advance()) {
    co_yield walk->progress();
  }
  co_return map;
}

} // namespace knn::inline neighbours

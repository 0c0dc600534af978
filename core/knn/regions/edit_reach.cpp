#include "knn/regions/edit_reach.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/regions/layers.hpp"
#include "knn/regions/reach_index.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline neighbours {
namespace {

std::vector<std::uint32_t> rows_up_to(std::size_t count) {
  std::vector<std::uint32_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0U);
  return rows;
}

/// A set of rows, as bits.
class RowMarks {
public:
  explicit RowMarks(std::size_t rows) : words_(rows / 32 + 1) {}

  void add(std::size_t row) { words_[row / 32] |= 1U << (row % 32); }
  void add(RowList rows) {
    for (const std::uint32_t row : rows) {
      add(row);
    }
  }
  std::vector<std::uint32_t> ascending() const {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t word = 0; word < words_.size(); ++word) {
      for (std::uint32_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        rows.push_back(32 * word + std::countr_zero(bits));
      }
    }
    return rows;
  }

private:
  std::vector<std::uint32_t> words_;
};

RepaintArea whole_area(const RegionMap& map) {
  const Tile root = root_of(map.request.raster);
  RepaintArea area{{}, cells_of(map, root), rows_up_to(map.model->rows())};
  area.mask.add(root, root.size);
  return area;
}

} // namespace

Job<RepaintArea> reach_of_edits(RegionMap* map, std::optional<Matrix> edited) {
  const auto to_edits = edited ? distance_bounds_to(*map, *edited) : nullptr;
  if (!to_edits) {
    co_return whole_area(*map);
  }
  auto moved = map->reach_index ? map->reach_index->moved_rows(*map->model) : std::nullopt;
  if (!moved) {
    map->reach_index.reset();
    std::vector<std::uint32_t> rows = rows_up_to(map->model->rows());
    KNN_AWAIT(bounds, make_distance_bounds(map, rows), 0, 0);
    if (!bounds) {
      co_return whole_area(*map);
    }
    map->reach_index = std::make_shared<ReachIndex>(*map, std::move(bounds), std::move(rows));
    moved.emplace();
  }

  ReachIndex& index = *map->reach_index;
  WorkMeter meter;
  std::vector<ReachIndex::Node*> reached;
  for (ReachIndex::Trees& trees : index.trees()) {
    if (index.is_reached(trees.of_sample, *to_edits, meter)) {
      reached.push_back(&trees.of_all);
    }
    if (meter.due()) {
      co_yield 0;
    }
  }
  RepaintArea area;
  RowMarks marks(map->model->rows());
  while (!reached.empty()) {
    ReachIndex::Node& node = *reached.back();
    reached.pop_back();
    const CellRange cells = cells_of(*map, node.tile);
    if (cells.empty()) {
      continue;
    }
    if (index.split(node, meter)) {
      for (unsigned lanes = ReachIndex::quarters_reached(node, *to_edits); lanes != 0;
           lanes &= lanes - 1) {
        reached.push_back(&node.quarters[std::countr_zero(lanes)]);
      }
    } else {
      area.mask.add(node.tile, root_of(map->request.raster).size);
      area.cells = area.cells.joined(cells);
      marks.add(node.rows);
      for (const std::size_t row : *moved) {
        marks.add(row);
      }
      meter.spend(2 * node.rows.size());
    }
    if (meter.due_after(50 * edited->rows())) {
      co_yield 0;
    }
  }
  area.rows = marks.ascending();
  co_return area;
}

} // namespace knn::inline neighbours

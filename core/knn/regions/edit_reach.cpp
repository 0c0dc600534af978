#include "knn/regions/edit_reach.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/regions/distance_bounds.hpp"
#include "knn/regions/kth_selector.hpp"
#include "knn/regions/layers.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline neighbours {
namespace {

std::vector<std::uint32_t> rows_up_to(std::size_t count) {
  std::vector<std::uint32_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0U);
  return rows;
}

/// For a key in each quarter, a distance that is safely less (`direction` -1) or more (1).
std::array<double, 4> distances_for(const DistanceBounds& bounds, Floats keys, float direction) {
  Floats scaled;
  bounds.to_distances(&keys, 1, &scaled);
  scaled = where(keys > 0.0F, scaled * (1 + 2 * direction * bounds.tolerance));
  return {scaled[0] / bounds.unit, scaled[1] / bounds.unit, scaled[2] / bounds.unit,
          scaled[3] / bounds.unit};
}

} // namespace

/// A quadtree over the raster that grows where edits come. It counts one neighbour more than k, so
/// it stays true wherever one row goes, and a drag passes over all rows only in its first move.
class ReachIndex {
public:
  struct Node {
    /// No cell of the tile has a neighbour further than this, nor one that is not among `rows`.
    double reach = INFINITY;
    std::vector<std::uint32_t> rows;
    /// Empty until it is split.
    std::vector<Node> quarters;
  };

  ReachIndex(const RegionMap& map, std::unique_ptr<DistanceBounds> bounds,
             std::vector<std::uint32_t> rows)
      : model_(map.model), bounds_(std::move(bounds)), wanted_(neighbours_needed(map) + 1),
        room_(16 * rows.size() + 100'000) {
    root.rows = std::move(rows);
  }

  /// The row, if any, that is elsewhere in `model`. Nothing if the index cannot serve that model.
  std::optional<std::vector<std::size_t>> moved_rows(const Model& model) const {
    auto rows = model.rows_edited_between(*model_);
    if (rows) {
      std::erase_if(*rows, [&](std::size_t row) {
        return std::ranges::equal(model.point(row), model_->point(row));
      });
    }
    return rows && rows->size() <= 1 && room_ > 0 ? rows : std::nullopt;
  }

  /// False where the quarters would have much the same rows, or there is no room left for them.
  bool split(Node& node, const Tile& tile, WorkMeter& meter) {
    if (node.quarters.empty() && room_ > 0 && 2 * node.rows.size() > 3 * wanted_) {
      node.quarters = quarters_of(node.rows, tile);
      meter.spend(200 + 10 * node.rows.size());
    }
    return !node.quarters.empty();
  }

  Node root;

private:
  std::vector<Node> quarters_of(RowList rows, const Tile& tile) {
    Bounds* const keys = keys_.reserve(rows.size());
    bounds_->enclose(tile, rows, keys);
    const Floats limit = selector_.reach({keys, rows.size()}, wanted_);
    const auto reaches = distances_for(*bounds_, limit, 1);
    std::uint32_t* const kept = kept_.reserve(rows.size());
    std::vector<Node> quarters(4);
    for (unsigned lane = 0; lane < 4; ++lane) {
      std::size_t count = 0;
      for (std::size_t i = 0; i < rows.size(); ++i) {
        kept[count] = rows[i];
        count += keys[i].low[lane] <= limit[lane] ? 1 : 0;
      }
      quarters[lane] = {reaches[lane], {kept, kept + count}, {}};
      room_ -= std::min(count, room_);
    }
    return quarters;
  }

  std::shared_ptr<const Model> model_;
  std::unique_ptr<DistanceBounds> bounds_;
  std::size_t wanted_;
  /// How many more rows its lists may hold. Where many rows tie, lists do not shrink.
  std::size_t room_;
  Scratch<Bounds> keys_;
  Scratch<std::uint32_t> kept_;
  KthSelector selector_;
};

namespace {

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

/// No point of the bounds is nearer than this to any cell of each quarter.
std::array<double, 4> least_distances(DistanceBounds& bounds, const Tile& tile) {
  Floats least = splat(infinite_float);
  for (std::uint32_t point = 0; point < bounds.sites().size(); ++point) {
    Bounds key;
    bounds.enclose(tile, {&point, 1}, &key);
    least = lesser(least, key.low);
  }
  return distances_for(bounds, least, -1);
}

RepaintArea whole_area(const RegionMap& map) {
  const Tile root = root_of(map.request.raster);
  RepaintArea area{TileMask(root.size), cells_of(map, root), rows_up_to(map.model->rows())};
  area.mask.add(root);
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
  const Tile root = root_of(map->request.raster);
  RepaintArea area{TileMask(root.size), {}};
  RowMarks marks(map->model->rows());
  WorkMeter meter;
  std::vector<std::pair<ReachIndex::Node*, Tile>> reached = {{&index.root, root}};
  while (!reached.empty()) {
    const auto [node, tile] = reached.back();
    reached.pop_back();
    if (tile.size > area.mask.grain() && index.split(*node, tile, meter)) {
      const auto least = least_distances(*to_edits, tile);
      for (unsigned lane = 0; lane < 4; ++lane) {
        if (least[lane] <= node->quarters[lane].reach &&
            !cells_of(*map, tile.quarter(lane)).empty()) {
          reached.emplace_back(&node->quarters[lane], tile.quarter(lane));
        }
      }
    } else {
      area.mask.add(tile);
      area.cells = area.cells.joined(cells_of(*map, tile));
      marks.add(node->rows);
      for (const std::size_t row : *moved) {
        marks.add(row);
      }
      meter.spend(2 * node->rows.size());
    }
    if (meter.due_after(50 * edited->rows())) {
      co_yield 0;
    }
  }
  area.rows = marks.ascending();
  co_return area;
}

} // namespace knn::inline neighbours

#include "knn/regions/edit_reach.hpp"

#include "knn/regions/kth_selector.hpp"
#include "knn/regions/layers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knn::inline neighbours {
namespace {

/// Finds cells that cover the edits' reach from a sample of the rows. A point that is beyond k of
/// the sample is beyond k of all. Adding the rows around the edits costs as much as it saves.
class EditReach {
public:
  EditReach(const RegionMap& map, DistanceBounds& distance_bounds, std::size_t edits)
      : map_(map), distance_bounds_(distance_bounds), edits_(edits),
        finest_(std::max(root_size(map.request.raster) / 64, Tile::leaf_size)) {}

  /// `rows` are at least k of the sample, then the edits.
  void visit(Tile tile, RowList rows) {
    const std::size_t count = rows.size() - edits_;
    const Bounds* const bounds = bounds_.reserve(rows.size());
    distance_bounds_.compare(tile, rows, bounds_.data());
    const Floats limit = selector_.reach({bounds, count}, neighbours_needed(map_));
    std::vector<std::uint8_t> lanes(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      lanes[i] = static_cast<std::uint8_t>(lane_bits(bounds[i].low <= limit));
    }
    const unsigned reached = lanes_within({bounds + count, edits_}, limit);
    for (unsigned lane = 0; lane < 4; ++lane) {
      const CellRange cells = cells_of(map_, tile.quarter(lane));
      if ((reached >> lane & 1U) == 0 || cells.empty() || found.joined(cells) == found) {
        continue;
      }
      if (tile.size / 2 <= finest_) {
        found = found.joined(cells);
        continue;
      }
      std::vector<std::uint32_t> kept;
      for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i >= count || (lanes[i] >> lane & 1U) != 0) {
          kept.push_back(rows[i]);
        }
      }
      visit(tile.quarter(lane), kept);
    }
  }

  CellRange found;

private:
  const RegionMap& map_;
  DistanceBounds& distance_bounds_;
  std::size_t edits_;
  std::size_t finest_;
  Scratch<Bounds> bounds_;
  KthSelector selector_;
};

/// `cells` start at whole leaves.
Tile tile_over(const CellRange& cells, std::size_t root) {
  const std::size_t size =
      root_size({.width = cells.x_end - cells.x_begin, .height = cells.y_end - cells.y_begin});
  return {std::min(cells.x_begin, root - size), std::min(cells.y_begin, root - size), size};
}

void drop_rows_out_of_reach(RepaintArea& area, DistanceBounds& distance_bounds, std::size_t k) {
  Scratch<Bounds> room;
  Bounds* const bounds = room.reserve(area.rows.size());
  distance_bounds.compare(area.tile, area.rows, bounds);
  const Floats limit = KthSelector().reach({bounds, area.rows.size()}, k);
  std::erase_if(area.rows,
                [&](std::uint32_t row) { return lane_bits(bounds[row].low <= limit) == 0; });
}

} // namespace

std::size_t root_size(const Raster& raster) {
  return std::bit_ceil(std::max({raster.width, raster.height, 2 * Tile::leaf_size}));
}

RepaintArea repaint_area(const RegionMap& map, DistanceBounds& distance_bounds, std::size_t edits) {
  const std::size_t root = root_size(map.request.raster);
  const std::size_t k = neighbours_needed(map);
  RepaintArea area{{0, 0, root}, std::vector<std::uint32_t>(map.model->rows())};
  std::iota(area.rows.begin(), area.rows.end(), 0U);
  // A thinner sample is quicker to go through, but leaves more cells and rows for the walk.
  const auto stride = static_cast<std::size_t>(std::sqrt(area.rows.size() / k) / 4);
  if (edits == 0 || stride == 0) {
    return area;
  }
  std::vector<std::uint32_t> sample;
  for (std::uint32_t row = 0; row < area.rows.size(); row += stride) {
    sample.push_back(row);
  }
  for (std::size_t edit = 0; edit < edits; ++edit) {
    sample.push_back(static_cast<std::uint32_t>(area.rows.size() + edit));
  }
  EditReach edit_reach(map, distance_bounds, edits);
  edit_reach.visit(area.tile, sample);
  if (edit_reach.found.empty()) {
    return {};
  }
  area.tile = tile_over(edit_reach.found, root);
  if (area.tile.size < root) {
    drop_rows_out_of_reach(area, distance_bounds, k);
  }
  return area;
}

} // namespace knn::inline neighbours

#include "knn/regions/reach_index.hpp"

#include "knn/regions/layers.hpp"

#include <algorithm>

namespace knn::inline neighbours {
namespace {

/// For a key in each quarter, a distance that is safely less (`direction` -1) or more (1).
std::array<double, 4> distances_for(const DistanceBounds& bounds, Floats keys, float direction) {
  Floats scaled;
  bounds.to_distances(&keys, 1, &scaled);
  scaled = where(keys > 0.0F, scaled * (1 + 2 * direction * bounds.tolerance));
  return {scaled[0] / bounds.unit, scaled[1] / bounds.unit, scaled[2] / bounds.unit,
          scaled[3] / bounds.unit};
}

} // namespace

ReachIndex::ReachIndex(const RegionMap& map, std::unique_ptr<DistanceBounds> bounds,
                       std::vector<std::uint32_t> rows)
    : model_(map.model), bounds_(std::move(bounds)), wanted_(neighbours_needed(map) + 1),
      rows_(std::move(rows)), room_(32 * rows_.size() + 100'000) {
  const Raster& raster = map.request.raster;
  std::size_t size = root_of(raster).size;
  // A thinner sample is quicker to go through, but rules out less.
  if (const auto stride = static_cast<std::size_t>(std::sqrt(rows_.size() / wanted_) / 3);
      stride >= 4) {
    size = std::max(size / 8, Tile::block_size);
    for (std::size_t i = 0; i < rows_.size(); i += stride) {
      sample_.push_back(rows_[i]);
    }
  }
  for (std::size_t y = 0; y < raster.height; y += size) {
    for (std::size_t x = 0; x < raster.width; x += size) {
      trees_.push_back(
          {{.tile = {x, y, size}, .rows = rows_}, {.tile = {x, y, size}, .rows = sample_}});
    }
  }
}

std::optional<std::vector<std::size_t>> ReachIndex::moved_rows(const Model& model) const {
  auto rows = model.rows_edited_between(*model_);
  if (rows) {
    std::erase_if(*rows, [&](std::size_t row) {
      return std::ranges::equal(model.point(row), model_->point(row));
    });
  }
  return rows && rows->size() <= 1 && room_ > 0 ? rows : std::nullopt;
}

bool ReachIndex::split(Node& node, WorkMeter& meter) {
  const RowList rows = node.rows;
  if (!node.quarters.empty() || room_ == 0 || rows.size() <= 3 * wanted_ ||
      node.tile.size <= Tile::block_size) {
    return !node.quarters.empty();
  }
  Bounds* const keys = keys_.reserve(rows.size());
  bounds_->enclose(node.tile, rows, keys);
  const Floats limit = selector_.limits({keys, rows.size()}, wanted_).out_above;
  std::vector<Node> quarters(4);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (unsigned lanes = lane_bits(keys[i].low <= limit); lanes != 0; lanes &= lanes - 1) {
      quarters[std::countr_zero(lanes)].own_rows.push_back(rows[i]);
    }
  }
  const auto reaches = distances_for(*bounds_, limit, 1);
  for (unsigned lane = 0; lane < 4; ++lane) {
    Node& quarter = quarters[lane];
    quarter.tile = node.tile.quarter(lane);
    quarter.reach = reaches[lane];
    quarter.rows = quarter.own_rows;
    room_ -= std::min(quarter.rows.size(), room_);
  }
  node.quarters = std::move(quarters);
  meter.spend(500 + 10 * rows.size());
  return true;
}

unsigned ReachIndex::quarters_reached(const Node& node, DistanceBounds& points) {
  Floats least = splat(infinite_float);
  for (std::uint32_t point = 0; point < points.sites().size(); ++point) {
    Bounds key;
    points.enclose(node.tile, {&point, 1}, &key);
    least = lesser(least, key.low);
  }
  const auto distances = distances_for(points, least, -1);
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < 4; ++lane) {
    lanes |= distances[lane] <= node.quarters[lane].reach ? 1U << lane : 0;
  }
  return lanes;
}

bool ReachIndex::is_reached(Node& node, DistanceBounds& points, WorkMeter& meter) {
  if (!split(node, meter)) {
    return true;
  }
  for (unsigned lanes = quarters_reached(node, points); lanes != 0; lanes &= lanes - 1) {
    if (is_reached(node.quarters[std::countr_zero(lanes)], points, meter)) {
      return true;
    }
  }
  return false;
}

} // namespace knn::inline neighbours

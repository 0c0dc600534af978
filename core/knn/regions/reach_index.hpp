// How far the neighbours of each part of a raster can be, and which rows they can be: quadtrees
// that grow where edits come. They count one neighbour more than k, so they stay true wherever one
// row goes, and serve a whole drag.
#pragma once

#include "base/work_meter.hpp"
#include "knn/regions/distance_bounds.hpp"
#include "knn/regions/kth_selector.hpp"

#include <array>
#include <cmath>
#include <optional>

namespace knn::inline neighbours {

class ReachIndex {
public:
  struct Node {
    Tile tile;
    /// No cell of the tile has a neighbour further than this, nor one that is not among `rows`.
    double reach = INFINITY;
    RowList rows;
    /// Empty until it is split.
    std::vector<Node> quarters;
    /// What `rows` views, except in a tree's root.
    std::vector<std::uint32_t> own_rows;
  };

  /// Two trees over one tile. Splitting a large tile leaves most rows in every quarter, so a big
  /// table starts with small ones, and a sample says which of those are worth a pass over all rows.
  struct Trees {
    Node of_all;
    Node of_sample;
  };

  /// `bounds` are to `rows`, which are all of the map's model's.
  ReachIndex(const RegionMap& map, std::unique_ptr<DistanceBounds> bounds,
             std::vector<std::uint32_t> rows);

  /// The row, if any, that is elsewhere in `model`. Nothing if the index cannot serve that model.
  std::optional<std::vector<std::size_t>> moved_rows(const Model& model) const;

  /// Between them they cover the raster.
  std::span<Trees> trees() { return trees_; }

  /// False where the tile is cheap to paint whole, or there is no room left for quarters.
  bool split(Node& node, WorkMeter& meter);

  /// The quarters of a node, as bits, in which a point of `points` can be a neighbour.
  static unsigned quarters_reached(const Node& node, DistanceBounds& points);

  /// False only if no point of `points` can be a neighbour anywhere in the node's tile.
  bool is_reached(Node& node, DistanceBounds& points, WorkMeter& meter);

private:
  std::shared_ptr<const Model> model_;
  std::unique_ptr<DistanceBounds> bounds_;
  std::size_t wanted_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> sample_;
  std::vector<Trees> trees_;
  /// How many more rows its lists may hold. Where many rows tie, lists do not shrink.
  std::size_t room_;
  Scratch<Bounds> keys_;
  KthSelector selector_;
};

} // namespace knn::inline neighbours

// Says what a region map shows where the neighbours are known in part. It is the only part of the
// tile engine that knows the kind.
#pragma once

#include "knn/regions/leaf_search.hpp"

namespace knn::inline neighbours {

/// Tiles come depth first, and `depth` is 0 for the root.
class TileResolver {
public:
  static constexpr std::size_t deepest = 12;

  virtual ~TileResolver() = default;

  /// A tile begins, in which these rows are sure besides those of its parent.
  virtual void enter(std::size_t /*depth*/, RowList /*newly_sure*/) {}

  /// Sets `paints` for the quarters that are the same all over, and returns their lanes as bits.
  /// There is one status for each open row.
  virtual unsigned settle(std::size_t /*depth*/, Tile /*tile*/, const Candidates& /*candidates*/,
                          const RowStatus* /*statuses*/, std::span<Paint, 4> /*paints*/) {
    return 0;
  }

  /// Returns the cells that it could not decide, as `cell_bits`.
  virtual unsigned paint_leaf(std::size_t depth, Tile leaf, const Candidates& candidates,
                              LeafPaint& paint) = 0;
};

/// The arguments must outlive the resolver.
std::unique_ptr<TileResolver> class_resolver(const RegionMap& map, DistanceBounds& distance_bounds,
                                             LeafSearch& search);
std::unique_ptr<TileResolver> surface_resolver(const RegionMap& map, LeafSearch& search);
std::unique_ptr<TileResolver> nearest_row_resolver(LeafSearch& search);

} // namespace knn::inline neighbours

// Says what a region map shows where the neighbours are known in part. It is the only part of the
// tile engine that knows the kind.
#pragma once

#include "knn/regions/block_search.hpp"
#include "knn/regions/leaf_search.hpp"
#include "knn/regions/row_statuses.hpp"

namespace knn::inline neighbours {

/// Tiles come depth first, and `depth` is 0 for the root.
class TileResolver {
public:
  static constexpr std::size_t deepest = 12;

  virtual ~TileResolver() = default;

  /// A tile begins, in which these rows are sure besides those of its parent.
  virtual void enter(std::size_t /*depth*/, const RowList& /*newly_sure*/) {}

  /// Sets `paints` for the quarters that are the same all over, and returns their lanes as bits.
  /// The statuses are those of the open rows.
  virtual unsigned settle(std::size_t /*depth*/, const Tile& /*tile*/,
                          const Candidates& /*candidates*/, const RowStatuses* /*statuses*/,
                          std::span<Paint, 4> /*paints*/) {
    return 0;
  }

  /// Returns the cells that it could not decide, as `cell_bits`.
  virtual unsigned paint_leaf(std::size_t depth, const Tile& leaf, const Candidates& candidates,
                              LeafPaint& paint) = 0;

  /// Whether it has `paint_block`, which does for a block what `paint_leaf` does for a leaf. Bit
  /// 8 * row + column is set for a cell that is not decided.
  virtual bool paints_blocks() const { return false; }
  virtual std::uint64_t paint_block(std::size_t /*depth*/, const BlockSearch::Choice& /*choice*/,
                                    const Candidates& /*candidates*/, BlockPaint& /*paint*/) {
    return ~std::uint64_t{0};
  }
};

/// `rows` are `WalkedRows::in_model`. The arguments must outlive the resolver.
std::unique_ptr<TileResolver> class_resolver(const RegionMap& map, const RowList& rows,
                                             DistanceBounds& distance_bounds, LeafSearch& search);
std::unique_ptr<TileResolver> surface_resolver(const RegionMap& map, const RowList& rows,
                                               LeafSearch& search);
std::unique_ptr<TileResolver> nearest_row_resolver(const RowList& rows, LeafSearch& search);

} // namespace knn::inline neighbours

// The tile engine: walks a quadtree over the raster and hands each tile its parent's candidates.
//
// For all four quarters at once it bounds each open row's key. A row is out where k others are
// nearer throughout, and sure where too few can be nearer. The resolver fills a quarter if no
// choice among the rest can change it; otherwise it is split again, until it is small enough for
// a `BlockSearch`, or else a leaf of 4 by 4 cells.
//
// In every frame, each cell's k neighbours are all of the sure rows and the nearest open ones. A
// row that is sure or out in a tile is so in all its quarters, so the open list only shrinks.
#pragma once

#include "knn/regions/duplicates.hpp"
#include "knn/regions/tile_mask.hpp"
#include "knn/regions/tile_resolver.hpp"

#include <array>

namespace knn::inline neighbours {

class TileWalk {
public:
  /// Paints the cells of `mask`. The bounds are to `rows`. The other three must outlive it.
  TileWalk(RegionMap& map, DistanceBounds& distance_bounds, const TileMask& mask, WalkedRows rows);

  /// Paints for about a millisecond. True once the region map is done.
  bool advance();
  double progress() const;

private:
  struct Frame {
    Tile tile;
    Scratch<std::uint32_t> open;
    std::size_t open_count = 0;
    /// A prefix of `sure_`.
    std::size_t sure_count = 0;
    /// Outside the mask, the rows need not be the true ones.
    TileMask::Node in_mask = TileMask::all;
    /// Coarse keys have failed here or further up, so they are not tried again.
    bool too_close = false;
    Scratch<RowStatuses> statuses;
    /// The quarters that are still to be visited, as bits.
    unsigned pending = 0;
  };

  Candidates candidates_of(const Frame& frame) const;
  bool are_duplicates(const RowList& rows) const;
  void descend(unsigned lane);
  void visit(std::size_t parent_sure_count);
  void take_if_no_choice(Frame& frame);
  bool fill_if_constant(const Frame& frame);
  bool fill_blocks(Frame& frame);
  void split(Frame& frame);
  void cull(Frame& frame);
  void doubt(const Tile& square, std::uint64_t cells);
  void resolve_cell();

  RegionMap& map_;
  DistanceBounds& distance_bounds_;
  std::size_t k_;
  const TileMask& mask_;
  WalkedRows rows_;
  /// Whether a cell follows from which rows are its neighbours, whatever their distances.
  bool follows_from_rows_;

  WorkMeter meter_;
  ExactCells exact_;
  LeafSearch search_;
  BlockSearch block_search_;
  std::unique_ptr<TileResolver> resolver_;
  bool paints_blocks_;
  KthSelector selector_;

  std::array<Frame, TileResolver::deepest + 1> frames_;
  std::size_t depth_ = 0;
  std::vector<std::uint32_t> sure_;
  Scratch<Bounds> bounds_;
  LeafPaint leaf_paint_ = {};
  BlockPaint block_paint_ = {};
  /// Single cells of the tile at `depth_` that are left to doubles.
  std::vector<Tile> doubtful_;
  bool started_ = false;
};

} // namespace knn::inline neighbours

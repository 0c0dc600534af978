// The tile engine: walks a quadtree over the raster and hands each tile its parent's candidates.
//
// For all four quarters at once it bounds each open row's key. A row is out where k others are
// nearer throughout, and sure where too few can be nearer. The resolver fills a quarter if no
// choice among the rest can change it; otherwise it is split again, down to leaves of 4 by 4 cells.
//
// In every frame, each cell's k neighbours are all of the sure rows and the nearest open ones. A
// row that is sure or out in a tile is so in all its quarters, so the open list only shrinks.
#pragma once

#include "knn/regions/duplicates.hpp"
#include "knn/regions/tile_resolver.hpp"

#include <array>

namespace knn::inline neighbours {

class TileWalk {
public:
  /// With `edits`, the number of extra points in the bounds, it paints only where those can matter.
  /// `map` and `distance_bounds` must outlive it.
  TileWalk(RegionMap& map, DistanceBounds& distance_bounds, Tile tile, Duplicates duplicates,
           std::size_t edits);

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
    /// Whether parts of the tile may yet prove out of the edits' reach.
    bool watching = false;
    /// The statuses of 32 open rows to an entry, as bits.
    Scratch<RowStatus> statuses;
    /// The quarters that are still to be visited, as bits.
    unsigned pending = 0;
  };

  Candidates candidates_of(const Frame& frame) const;
  void descend(unsigned lane);
  void visit(std::size_t parent_sure_count);
  void take_if_no_choice(Frame& frame);
  bool fill_if_constant(const Frame& frame);
  void split(Frame& frame);
  void cull(Frame& frame);
  void resolve_cell();
  void note_change(Tile tile);

  RegionMap& map_;
  DistanceBounds& distance_bounds_;
  std::size_t k_;
  std::size_t edits_;
  std::vector<std::uint32_t> first_of_;
  /// Whether a cell follows from which rows are its neighbours, whatever their distances.
  bool follows_from_rows_;

  WorkMeter meter_;
  ExactCells exact_;
  LeafSearch search_;
  std::unique_ptr<TileResolver> resolver_;
  KthSelector selector_;

  std::array<Frame, TileResolver::deepest + 1> frames_;
  std::size_t depth_ = 0;
  std::vector<std::uint32_t> sure_;
  Scratch<Bounds> bounds_;
  Scratch<RowStatus> statuses_;
  LeafPaint leaf_paint_ = {};
  /// Of the leaf at `depth_`, as `cell_bits`.
  unsigned doubtful_ = 0;
  bool started_ = false;
};

} // namespace knn::inline neighbours

#include "knn/regions/tile_walk.hpp"

#include <algorithm>

namespace knn::inline neighbours {
namespace {

/// Below this size, painting a tile costs no more than proving that an edit cannot reach it.
constexpr std::size_t smallest_watched = 32;

std::unique_ptr<TileResolver> resolver_for(const RegionMap& map, DistanceBounds& distance_bounds,
                                           LeafSearch& search) {
  switch (map.request.kind) {
  case RegionKind::surface:
    return surface_resolver(map, search);
  case RegionKind::nearest_row:
    return nearest_row_resolver(search);
  default:
    return class_resolver(map, distance_bounds, search);
  }
}

/// Copies the rows whose bits are set, and returns the end of the copies.
std::uint32_t* copy_marked(const std::uint32_t* rows, std::int32_t marks, std::uint32_t* out) {
  for (auto bits = static_cast<std::uint32_t>(marks); bits != 0; bits &= bits - 1) {
    *out++ = rows[std::countr_zero(bits)];
  }
  return out;
}

/// As bits. The first mask may drop the right quarters, and the second the upper.
unsigned quarters_inside(const Raster& raster, Tile tile) {
  const Tile last = tile.quarter(3);
  return (last.x < raster.width ? 0b1111U : 0b0101U) & (last.y < raster.height ? 0b1111U : 0b0011U);
}

} // namespace

TileWalk::TileWalk(RegionMap& map, DistanceBounds& distance_bounds, Tile tile,
                   Duplicates duplicates, std::size_t edits)
    : map_(map), distance_bounds_(distance_bounds), k_(neighbours_needed(map)), edits_(edits),
      first_of_(std::move(duplicates.first_of)),
      follows_from_rows_(map.request.kind == RegionKind::nearest_row ||
                         map.model->options().weights == Weights::uniform),
      exact_(map, meter_), search_(map.model->options(), distance_bounds, exact_),
      resolver_(resolver_for(map, distance_bounds, search_)), sure_(k_) {
  Frame& root = frames_[0];
  root.tile = tile;
  root.open_count = duplicates.eligible.size();
  root.watching = edits > 0;
  std::ranges::copy(duplicates.eligible, root.open.reserve(root.open_count + edits));
  map.changed = root.watching ? CellRange{} : cells_of(map, root.tile);
}

bool TileWalk::advance() {
  if (!started_) {
    const std::size_t rows = frames_[0].open_count + edits_;
    if (!bounds_.approach(rows) || !statuses_.approach(rows)) {
      return false;
    }
    started_ = true;
    visit(0);
  }
  while (!meter_.due()) {
    if (unsigned& pending = frames_[depth_].pending; pending != 0) {
      const unsigned lane = std::countr_zero(pending);
      pending &= pending - 1;
      descend(lane);
    } else if (doubtful_ != 0) {
      resolve_cell();
    } else if (depth_ > 0) {
      --depth_;
    } else {
      return true;
    }
  }
  return false;
}

double TileWalk::progress() const {
  std::size_t left = 0;
  for (const Frame& frame : std::span(frames_).first(depth_ + 1)) {
    for (unsigned lanes = frame.pending; lanes != 0; lanes &= lanes - 1) {
      const CellRange cells = cells_of(map_, frame.tile.quarter(std::countr_zero(lanes)));
      left += (cells.x_end - cells.x_begin) * (cells.y_end - cells.y_begin);
    }
  }
  return 1 - share_of(left, map_.request.raster.cells());
}

Candidates TileWalk::candidates_of(const Frame& frame) const {
  return {{sure_.data(), frame.sure_count},
          {frame.open.data(), frame.open_count},
          k_ - frame.sure_count};
}

void TileWalk::descend(unsigned lane) {
  const Frame& parent = frames_[depth_];
  Frame& frame = frames_[++depth_];
  std::uint32_t* const first_open = frame.open.reserve(parent.open_count + edits_);
  std::uint32_t* open = first_open;
  std::uint32_t* sure = sure_.data() + parent.sure_count;
  const RowStatus* statuses = parent.statuses.data();
  for (std::size_t i = 0; i < parent.open_count; i += 32, ++statuses) {
    open = copy_marked(parent.open.data() + i, statuses->open[lane], open);
    sure = copy_marked(parent.open.data() + i, statuses->sure[lane], sure);
  }
  frame.tile = parent.tile.quarter(lane);
  frame.open_count = open - first_open;
  frame.sure_count = sure - sure_.data();
  frame.watching = parent.watching;
  visit(parent.sure_count);
}

void TileWalk::visit(std::size_t parent_sure_count) {
  Frame& frame = frames_[depth_];
  take_if_no_choice(frame);
  resolver_->enter(depth_,
                   {sure_.data() + parent_sure_count, frame.sure_count - parent_sure_count});
  meter_.spend(100 + 16 * (frame.open_count + (follows_from_rows_ ? 0 : frame.sure_count)));
  if (frame.watching && (frame.open_count == 0 || frame.tile.size < smallest_watched)) {
    frame.watching = false;
    note_change(frame.tile);
  }
  frame.pending = 0;
  if (frame.tile.size == Tile::leaf_size) {
    doubtful_ = resolver_->paint_leaf(depth_, frame.tile, candidates_of(frame), leaf_paint_);
    fill_leaf(map_, frame.tile, leaf_paint_);
  } else if (!fill_if_constant(frame)) {
    split(frame);
  }
}

/// There is no choice among just as many rows as are wanted, nor among duplicates of one point.
void TileWalk::take_if_no_choice(Frame& frame) {
  const std::size_t wanted = k_ - frame.sure_count;
  const RowList open = candidates_of(frame).open;
  const auto is_duplicate = [&](std::uint32_t row) { return first_of_[row] == first_of_[open[0]]; };
  if (wanted == 0 || open.size() == wanted || std::ranges::all_of(open.subspan(1), is_duplicate)) {
    std::copy_n(open.begin(), wanted, sure_.data() + frame.sure_count);
    frame.sure_count = k_;
    frame.open_count = 0;
  }
}

bool TileWalk::fill_if_constant(const Frame& frame) {
  const Tile corner = {frame.tile.x, frame.tile.y, Tile::leaf_size};
  if (frame.open_count > 0 || !follows_from_rows_ ||
      resolver_->paint_leaf(depth_, corner, candidates_of(frame), leaf_paint_) != 0) {
    return false;
  }
  fill_tile(map_, frame.tile, leaf_paint_.at(0, 0));
  return true;
}

void TileWalk::split(Frame& frame) {
  frame.pending = quarters_inside(map_.request.raster, frame.tile);
  if (frame.open_count > 0) {
    cull(frame);
  }
  Paint paints[4];
  const unsigned settled =
      frame.pending &
      resolver_->settle(depth_, frame.tile, candidates_of(frame), statuses_.data(), paints);
  frame.pending &= ~settled;
  for (unsigned lanes = settled; lanes != 0; lanes &= lanes - 1) {
    const unsigned lane = std::countr_zero(lanes);
    fill_tile(map_, frame.tile.quarter(lane), paints[lane]);
    if (frame.watching) {
      note_change(frame.tile.quarter(lane));
    }
  }
}

void TileWalk::cull(Frame& frame) {
  const std::size_t count = frame.open_count;
  const std::size_t wanted = k_ - frame.sure_count;
  const std::size_t watched = frame.watching ? edits_ : 0;
  for (std::size_t i = 0; i < watched; ++i) {
    frame.open.data()[count + i] = static_cast<std::uint32_t>(first_of_.size() + i);
  }
  Bounds* const bounds = bounds_.reserve(count + watched);
  distance_bounds_.compare(frame.tile, {frame.open.data(), count + watched}, bounds);
  if (frame.watching) {
    // An edit is out of reach only beyond one open row more than is wanted, because a sure row can
    // be further than the last open row that is taken.
    frame.pending &=
        lanes_within({bounds + count, watched}, selector_.reach({bounds, count}, wanted + 1));
  }

  const auto [sure_below, out_above] = selector_.limits({bounds, count}, wanted);
  RowStatus* const statuses = statuses_.reserve(count);
  RowStatus* packed = frame.statuses.reserve((count + 31) / 32);
  for (std::size_t end = count; end > 0;) {
    // Backwards, so that each row's bit is shifted up to its place.
    const std::size_t begin = (end - 1) / 32 * 32;
    RowStatus bits = {};
    while (end > begin) {
      const Bounds& key = bounds[--end];
      const Ints sure = key.high < sure_below;
      const Ints open = (key.low <= out_above) & ~sure;
      statuses[end] = {sure, open};
      // A mask is -1, so this shifts each lane left and adds the row's bit.
      bits = {bits.sure + bits.sure - sure, bits.open + bits.open - open};
    }
    packed[begin / 32] = bits;
  }
}

void TileWalk::resolve_cell() {
  const Frame& leaf = frames_[depth_];
  const unsigned cell = std::countr_zero(doubtful_);
  doubtful_ &= doubtful_ - 1;
  const Tile single = {leaf.tile.x + cell % 4, leaf.tile.y + cell / 4, 1};
  if (const CellRange cells = cells_of(map_, single); !cells.empty()) {
    fill_cells(map_, cells, exact_.paint(single.x, single.y, candidates_of(leaf)));
  }
}

void TileWalk::note_change(Tile tile) { map_.changed = map_.changed.joined(cells_of(map_, tile)); }

} // namespace knn::inline neighbours

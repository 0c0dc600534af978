#include "knn/regions/tile_walk.hpp"

#include <algorithm>
#include <cstring>

namespace knn::inline neighbours {
namespace {

std::unique_ptr<TileResolver> resolver_for(const RegionMap& map, const RowList& rows,
                                           DistanceBounds& distance_bounds, LeafSearch& search) {
  switch (map.request.kind) {
  case RegionKind::surface:
    return surface_resolver(map, rows, search);
  case RegionKind::nearest_row:
    return nearest_row_resolver(rows, search);
  default:
    return class_resolver(map, rows, distance_bounds, search);
  }
}

/// For each four marks, the bytes to pick from four rows to bring the marked ones to the front.
constexpr auto front_picks = [] {
  std::array<std::array<std::uint8_t, 16>, 16> picks = {};
  for (unsigned marks = 0; marks < 16; ++marks) {
    for (unsigned byte = 0, to = 0; byte < 16; ++byte) {
      picks[marks][to] = static_cast<std::uint8_t>(byte);
      to += byte < 15 ? marks >> (byte / 4) & 1U : 0;
    }
  }
  return picks;
}();

/// Lists have this much room past their ends, for `copy_marked` to read and write.
constexpr std::size_t slack = RowStatuses::rows;

/// Copies those of a run of rows whose bits are set, and returns the end of the copies. It does not
/// branch on a row's bit, which no processor could predict.
std::uint32_t* copy_marked(const std::uint32_t* rows, unsigned marks, std::uint32_t* out) {
#pragma GCC unroll 4
  for (std::size_t i = 0; i < RowStatuses::rows; i += 4, marks >>= 4U) {
    Bytes four;
    std::memcpy(&four, rows + i, sizeof four);
    four = picked_bytes(four, std::bit_cast<Bytes>(front_picks[marks & 15U]));
    std::memcpy(out, &four, sizeof four);
    out += std::popcount(marks & 15U);
  }
  return out;
}

/// As bits. The first mask may drop the right quarters, and the second the upper.
unsigned quarters_inside(const Raster& raster, const Tile& tile) {
  const Tile last = tile.quarter(3);
  return (last.x < raster.width ? 0b1111U : 0b0101U) & (last.y < raster.height ? 0b1111U : 0b0011U);
}

} // namespace

TileWalk::TileWalk(RegionMap& map, DistanceBounds& distance_bounds, const TileMask& mask,
                   WalkedRows rows)
    : map_(map), distance_bounds_(distance_bounds), k_(neighbours_needed(map)), mask_(mask),
      rows_(std::move(rows)), follows_from_rows_(map.request.kind == RegionKind::nearest_row ||
                                                 map.model->options().weights == Weights::uniform),
      exact_(map, rows_, meter_), search_(map.model->options(), distance_bounds, rows_, exact_),
      block_search_(distance_bounds),
      resolver_(resolver_for(map, rows_.in_model, distance_bounds, search_)),
      paints_blocks_(resolver_->paints_blocks()), sure_(k_ + slack) {
  Frame& root = frames_[0];
  root.tile = root_of(map.request.raster);
  root.in_mask = mask.root();
  root.open_count = rows_.eligible.size();
  std::ranges::copy(rows_.eligible, root.open.reserve(root.open_count + slack));
}

bool TileWalk::advance() {
  if (!started_) {
    const std::size_t rows = frames_[0].open_count;
    if (!bounds_.approach(rows)) {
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
    } else if (!doubtful_.empty()) {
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
  std::uint32_t* const first_open = frame.open.reserve(parent.open_count + slack);
  std::uint32_t* open = first_open;
  std::uint32_t* sure = sure_.data() + parent.sure_count;
  const RowStatuses* statuses = parent.statuses.data();
  const std::uint32_t* rows = parent.open.data();
  for (const std::uint32_t* const end = rows + parent.open_count; rows < end;
       rows += RowStatuses::rows, ++statuses) {
    const auto* const marks = reinterpret_cast<const std::uint16_t*>(statuses);
    open = copy_marked(rows, marks[4 + lane], open);
    if (marks[lane] != 0) {
      sure = copy_marked(rows, marks[lane], sure);
    }
  }
  frame.tile = parent.tile.quarter(lane);
  frame.open_count = open - first_open;
  frame.sure_count = sure - sure_.data();
  frame.in_mask = mask_.quarter(parent.in_mask, lane);
  frame.too_close = parent.too_close;
  // A list that halving the tile has hardly shortened is a sign of ties.
  if (distance_bounds_.ties_over_areas && frame.open_count > 8 &&
      4 * frame.open_count > 3 * parent.open_count) {
    frame.open_count = distance_bounds_.drop_tied(frame.tile, {first_open, frame.open_count},
                                                  k_ - frame.sure_count);
  }
  visit(parent.sure_count);
}

void TileWalk::visit(std::size_t parent_sure_count) {
  Frame& frame = frames_[depth_];
  take_if_no_choice(frame);
  resolver_->enter(depth_,
                   {sure_.data() + parent_sure_count, frame.sure_count - parent_sure_count});
  meter_.spend(100 + 16 * (frame.open_count + (follows_from_rows_ ? 0 : frame.sure_count)));
  frame.pending = 0;
  if (frame.tile.size == Tile::leaf_size) {
    doubt(frame.tile, resolver_->paint_leaf(depth_, frame.tile, candidates_of(frame), leaf_paint_));
    fill_leaf(map_, frame.tile, leaf_paint_);
  } else if (frame.in_mask != TileMask::all || !(fill_if_constant(frame) || fill_blocks(frame))) {
    split(frame);
  }
}

bool TileWalk::are_duplicates(const RowList& rows) const {
  const auto& first_of = rows_.first_of;
  return rows_.has_duplicates && std::ranges::all_of(rows, [&](std::uint32_t row) {
           return first_of[row] == first_of[rows[0]];
         });
}

/// There is no choice among just as many rows as are wanted, nor among duplicates.
void TileWalk::take_if_no_choice(Frame& frame) {
  const std::size_t wanted = k_ - frame.sure_count;
  const RowList open = candidates_of(frame).open;
  if (wanted == 0 || open.size() == wanted || are_duplicates(open)) {
    std::copy_n(open.begin(), wanted, sure_.data() + frame.sure_count);
    frame.sure_count = k_;
    frame.open_count = 0;
  }
}

bool TileWalk::fill_if_constant(const Frame& frame) {
  if (frame.open_count > 0) {
    return false;
  }
  const Candidates candidates = candidates_of(frame);
  const Tile corner = {frame.tile.x, frame.tile.y, Tile::leaf_size};
  if (follows_from_rows_ && resolver_->paint_leaf(depth_, corner, candidates, leaf_paint_) == 0) {
    fill_tile(map_, frame.tile, leaf_paint_.at(0, 0));
    return true;
  }
  // Duplicates weigh alike and keep their order, so only a coin can tell their cells apart, or the
  // rounding of a weighted share that is right at a threshold.
  const ModelOptions& options = map_.model->options();
  if (options.ties == Ties::random || (options.has_threshold() && !follows_from_rows_) ||
      !are_duplicates(candidates.sure)) {
    return false;
  }
  fill_tile(map_, frame.tile, exact_.paint(corner.x, corner.y, candidates));
  return true;
}

bool TileWalk::fill_blocks(Frame& frame) {
  const Tile& tile = frame.tile;
  const Candidates candidates = candidates_of(frame);
  if (!paints_blocks_ || frame.too_close || !is_inside(map_.request.raster, tile) ||
      !block_search_.start(tile, candidates)) {
    return false;
  }
  for (std::size_t y = tile.y; y < tile.y + tile.size; y += Tile::block_size) {
    for (std::size_t x = tile.x; x < tile.x + tile.size; x += Tile::block_size) {
      const Tile block = {x, y, Tile::block_size};
      doubt(block,
            resolver_->paint_block(depth_, block_search_.choose(block), candidates, block_paint_));
      // Leaves settle many doubts more quickly.
      if (doubtful_.size() > tile.size) {
        doubtful_.clear();
        frame.too_close = true;
        return false;
      }
      fill_block(map_, block, block_paint_);
    }
  }
  return true;
}

void TileWalk::split(Frame& frame) {
  frame.pending = quarters_inside(map_.request.raster, frame.tile);
  unsigned fillable = frame.pending;
  for (unsigned lane = 0; frame.in_mask != TileMask::all && lane < 4; ++lane) {
    const TileMask::Node quarter = mask_.quarter(frame.in_mask, lane);
    frame.pending &= ~(quarter == TileMask::none ? 1U << lane : 0);
    fillable &= ~(quarter == TileMask::all ? 0 : 1U << lane);
  }
  if (frame.open_count > 0) {
    cull(frame);
  }
  Paint paints[4];
  const unsigned settled = fillable & resolver_->settle(depth_, frame.tile, candidates_of(frame),
                                                        frame.statuses.data(), paints);
  frame.pending &= ~settled;
  for (unsigned lanes = settled; lanes != 0; lanes &= lanes - 1) {
    const unsigned lane = std::countr_zero(lanes);
    fill_tile(map_, frame.tile.quarter(lane), paints[lane]);
  }
}

void TileWalk::cull(Frame& frame) {
  const std::size_t count = frame.open_count;
  const std::size_t wanted = k_ - frame.sure_count;
  Bounds* const bounds = bounds_.reserve(count);
  distance_bounds_.compare(frame.tile, {frame.open.data(), count}, bounds);

  const Limits limits = selector_.limits({bounds, count}, wanted);
  const Floats sure_below = limits.sure_below;
  const Floats out_above = limits.out_above;
  RowStatuses* statuses = frame.statuses.reserve(count / RowStatuses::rows + 1);
  for (std::size_t begin = 0; begin < count; begin += RowStatuses::rows) {
    SureAndOpen bits = {};
    // Backwards, so that each row's bit is shifted up to its place.
    for (std::size_t end = std::min(begin + RowStatuses::rows, count); end > begin;) {
      const Bounds& key = bounds[--end];
      const Ints sure = key.high < sure_below;
      // A mask is -1, so this shifts each lane left and adds the row's bit.
      bits += bits - std::bit_cast<SureAndOpen>(narrow(sure, (key.low <= out_above) & ~sure));
    }
    *statuses++ = {bits};
  }
}

/// `cells` has a bit for each cell of the square, row after row.
void TileWalk::doubt(const Tile& square, std::uint64_t cells) {
  for (; cells != 0; cells &= cells - 1) {
    const std::size_t cell = std::countr_zero(cells);
    doubtful_.push_back({square.x + cell % square.size, square.y + cell / square.size, 1});
  }
}

void TileWalk::resolve_cell() {
  const Tile cell = doubtful_.back();
  doubtful_.pop_back();
  if (const CellRange cells = cells_of(map_, cell); !cells.empty()) {
    fill_cells(map_, cells, exact_.paint(cell.x, cell.y, candidates_of(frames_[depth_])));
  }
}

} // namespace knn::inline neighbours

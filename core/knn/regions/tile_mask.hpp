// A part of a raster, as a grid of 64 by 64 squares that are each in or out.
#pragma once

#include "knn/regions/tile.hpp"

#include <array>

namespace knn::inline neighbours {

class TileMask {
public:
  /// Empty, over a root tile of this size.
  explicit TileMask(std::size_t root) : grain_(std::max(root / squares, Tile::leaf_size)) {}

  /// The size of a square. The tiles below are no smaller.
  std::size_t grain() const { return grain_; }

  void add(const Tile& tile) {
    for (std::uint64_t& row : std::span(rows_).subspan(tile.y / grain_, tile.size / grain_)) {
      row |= columns_of(tile);
    }
  }

  enum class Cover : std::uint8_t { none, part, all };
  Cover cover(const Tile& tile) const {
    const std::uint64_t columns = columns_of(tile);
    std::uint64_t somewhere = 0;
    std::uint64_t everywhere = columns;
    for (const std::uint64_t row : std::span(rows_).subspan(tile.y / grain_, tile.size / grain_)) {
      somewhere |= row & columns;
      everywhere &= row;
    }
    return somewhere == 0 ? Cover::none : everywhere == columns ? Cover::all : Cover::part;
  }

private:
  static constexpr std::size_t squares = 64;

  std::uint64_t columns_of(const Tile& tile) const {
    return ~std::uint64_t{0} >> (squares - tile.size / grain_) << (tile.x / grain_);
  }

  std::size_t grain_;
  std::array<std::uint64_t, squares> rows_ = {};
};

} // namespace knn::inline neighbours

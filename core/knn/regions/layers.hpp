// Writes answers into the layers of a region map.
#pragma once

#include "knn/regions.hpp"
#include "knn/regions/tile.hpp"
#include "knn/vote.hpp"

namespace knn::inline neighbours {

/// What a cell holds, of which a region map keeps what its kind names.
struct Paint {
  std::uint8_t label = 0;
  float level = 0;
  std::uint32_t nearest = 0;
};

/// The same for the cells of a leaf.
struct LeafPaint {
  /// Labels or nearest rows.
  Block<Ints> numbers;
  Block<Floats> levels;

  Paint at(std::size_t column, std::size_t row) const {
    const auto number = static_cast<std::uint32_t>(numbers[row][column]);
    return {static_cast<std::uint8_t>(number), levels[row][column], number};
  }
};

/// And for those of a block.
struct BlockPaint {
  ByteBlock labels;
  /// The winner's, of k.
  ByteBlock votes;
};

/// The error allowed in a level. It leaves 1e-4 of the promised 0.001 for the last roundings.
inline constexpr float level_tolerance = 9e-4F;

/// All but its layers, which `prepare_layers` sizes.
RegionMap blank_map(std::shared_ptr<const Model> model, RegionRequest request);
void prepare_layers(RegionMap& map);

/// The k that a region map is of.
std::size_t neighbours_needed(const RegionMap& map);

/// A target as a surface's level.
double level_of(const RegionMap& map, double target);

/// What predicting gives. `neighbours` are nearest first.
Paint paint_for(const RegionMap& map, Voter& voter, std::span<const Neighbour> neighbours,
                Row query);

void fill_cells(RegionMap& map, const CellRange& cells, const Paint& paint);

/// The tile that covers a raster.
Tile root_of(const Raster& raster);
/// The part of a tile that is in the raster.
CellRange cells_of(const RegionMap& map, const Tile& tile);
void fill_tile(RegionMap& map, const Tile& tile, const Paint& paint);
void fill_leaf(RegionMap& map, const Tile& leaf, const LeafPaint& paint);
/// The block lies within the raster.
void fill_block(RegionMap& map, const Tile& block, const BlockPaint& paint);
bool is_inside(const Raster& raster, const Tile& tile);

} // namespace knn::inline neighbours

// Writes answers into the layers of a picture.
#pragma once

#include "knn/picture.hpp"
#include "knn/regions/tile.hpp"
#include "knn/vote.hpp"

namespace knn {

/// What a cell holds, of which a picture keeps what its subject names.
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

/// The error allowed in a level. It leaves 1e-4 of the promised 0.001 for the last roundings.
inline constexpr float level_tolerance = 9e-4F;

/// All but its layers, which `prepare_layers` sizes.
Picture blank_picture(std::shared_ptr<const Model> model, PictureRequest request);
void prepare_layers(Picture& picture);

/// The k that a picture is of.
std::size_t neighbours_needed(const Picture& picture);

/// A target as a surface's level.
double level_of(const Picture& picture, double target);

/// What predicting gives. `neighbours` are nearest first.
Paint paint_for(const Picture& picture, Voter& voter, std::span<const Neighbour> neighbours,
                Row query);

void fill_cells(Picture& picture, const CellRange& cells, const Paint& paint);

/// The part of a tile that is in the raster.
CellRange cells_of(const Picture& picture, Tile tile);
void fill_tile(Picture& picture, Tile tile, const Paint& paint);
void fill_leaf(Picture& picture, Tile leaf, const LeafPaint& paint);

} // namespace knn

// How a table's pictures were made: their ink, and how they were sized and centred. Pixel distance
// forgives no difference in these, so a drawing has to be made in the same way.
#pragma once

#include "data/pictures.hpp"

#include <array>

namespace knn::inline data {

/// Along one direction of a picture, in pixels.
struct Placement {
  /// The room that the ink may take, and the least that it is stretched to.
  double most = 0;
  double least = 0;
  /// Where the ink's centre of mass lies, or else the middle of the box around it.
  double centre = 0;
  bool by_mass = true;
};

struct PictureStyle {
  PixelColumns pixels;
  /// The cell of an empty pixel and of a full one. Either may be the larger.
  double paper = 0;
  double ink = 255;
  bool whole_cells = true;
  /// Photographs have no paper to speak of: their large cells are light, whatever the theme.
  bool photographs = false;
  /// Across and downwards.
  std::array<Placement, 2> placements{};
  /// The width of a line, in pixels.
  double pen = 1;
  /// Most pictures have between this many pixels' worth of ink.
  double least_ink = 0;
  double most_ink = 1e9;

  /// From 0 for paper, or a missing cell, to 1 for full ink.
  double darkness(double cell) const;
};

/// For pictures that are all drawn here, so that the first sets no example for the rest.
PictureStyle plain_style(const PixelColumns& pixels);

/// From at most a few hundred rows, spread through the table.
PictureStyle measured_style(const Table& table, const PixelColumns& pixels);

/// Where one picture's ink lies, in pixels from its top left corner. Arrays are across and
/// downwards.
struct InkMeasures {
  double amount = 0;
  /// The length of the ink's edge.
  double outline = 0;
  std::array<double, 2> centre_of_mass{};
  /// Of the box around it.
  std::array<double, 2> middle{};
  std::array<double, 2> extent{};
};

/// All are 0 for an empty picture.
InkMeasures measure_ink(const Picture& picture, const PictureStyle& style);

} // namespace knn::inline data

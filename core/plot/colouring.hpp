// A region map's cells as pixels: tints, a smooth boundary line, stripes over tied votes.
#pragma once

#include "knn/regions.hpp"
#include "plot/pixels.hpp"

#include <span>
#include <vector>

namespace knn::inline plot {

struct RegionColours {
  /// One a class: its ground, and with shading its ground under a unanimous vote.
  std::vector<Pixel> tints;
  std::vector<Pixel> deep_tints;
  /// What shading and a surface fade towards.
  Pixel page = 0;
  Pixel line = 0;
  /// Cells in a screen pixel, which sets the width of lines.
  double density = 1;

  bool operator==(const RegionColours&) const = default;
};

/// A surface is paler than the points on it, which have the ramp's own colours.
inline Pixel surface_pixel(double share, Pixel page) {
  return mix_pixels(page, ramp_pixel(share), 160);
}

/// Every pixel of a region map. Pixels count from the top, unlike cells.
PixelRect whole_map(const RegionMap& map);

/// The pixels that may differ from those of the region map that this one was made from.
PixelRect changed_pixels(const RegionMap& map);

/// Whether any cell has a tied vote.
bool has_stripes(const RegionMap& map);

/// Writes the pixels of `part`, row by row, to the start of `out`. A pixel does not depend on which
/// part it is painted in. A region map of one row gets no stripes, since it is stretched upwards.
void colour_regions(const RegionMap& map, const RegionColours& colours, const PixelRect& part,
                    std::span<Pixel> out);

} // namespace knn::inline plot

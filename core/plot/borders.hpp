// The lines between the differently labelled parts of a raster.
#pragma once

#include "base/job.hpp"
#include "plot/polyline.hpp"

#include <cstdint>
#include <vector>

namespace knn::inline plot {

/// Labels over `box`, row by row from its `y_min`.
struct LabelGrid {
  Box box;
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint32_t> labels;
};

/// Each border once, in the units of the grid's box, with the stairs smoothed out. A line ends
/// where three parts meet or at the grid's edge, or is a loop that ends where it starts.
Job<std::vector<Polyline>> trace_borders(LabelGrid grid);

} // namespace knn::inline plot

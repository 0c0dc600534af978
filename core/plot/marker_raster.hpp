// Very many markers as one image, which costs nothing to show again and little to edit.
#pragma once

#include "base/box.hpp"
#include "base/job.hpp"
#include "plot/pixels.hpp"

#include <memory>
#include <vector>

namespace knn::inline plot {

/// More examples than this are a crowd, which is drawn as one image.
inline constexpr std::size_t most_single_markers = 1'200;

/// One marker, centred on a pixel of the image.
struct Dot {
  std::int16_t x = 0;
  std::int16_t y = 0;
  /// A position among the shapes.
  std::uint32_t shape = 0;
  Pixel fill = 0;
  Pixel edge = 0;

  bool operator==(const Dot&) const = default;
};

struct MarkerStyle {
  int width = 1;
  int height = 1;
  /// Polygons about the origin, in pixels.
  std::vector<std::vector<Point>> shapes;
  double edge_width = 1;

  bool operator==(const MarkerStyle&) const = default;
};

struct MarkerRaster {
  MarkerStyle style;
  std::vector<Dot> dots;
  /// Row by row from the top, not premultiplied.
  std::vector<Pixel> pixels;
  /// Pixels outside it are as in `previous`.
  PixelRect changed;
};

/// Later dots lie on top. Of a `previous` in the same style, only what differs is painted again.
Job<MarkerRaster> paint_markers(MarkerStyle style, std::vector<Dot> dots,
                                std::shared_ptr<const MarkerRaster> previous = nullptr);

} // namespace knn::inline plot

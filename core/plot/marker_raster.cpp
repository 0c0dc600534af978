#include "plot/marker_raster.hpp"

#include "plot/polyline.hpp"

#include <cmath>

namespace knn::inline plot {
namespace {

constexpr std::size_t dots_between_pauses = 8'192;

/// Negative inside.
double signed_distance(const std::vector<Point>& polygon, Point point) {
  double least = INFINITY;
  bool inside = false;
  Point from = polygon.back();
  for (const Point to : polygon) {
    least = std::min(least, length_to_segment(point, from, to));
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)) {
      inside = !inside;
    }
    from = to;
  }
  return inside ? -least : least;
}

/// A pixel that a shape touches: how much of it the shape covers, and how much of that is edge.
struct Speck {
  int x;
  int y;
  std::uint32_t cover;
  std::uint32_t edge;
};

int reach_of(const MarkerStyle& style) {
  double reach = 0;
  for (const auto& shape : style.shapes) {
    for (const Point corner : shape) {
      reach = std::max({reach, std::abs(corner.x), std::abs(corner.y)});
    }
  }
  return static_cast<int>(std::ceil(reach));
}

std::vector<Speck> specks_of(const std::vector<Point>& shape, int reach, double edge_width) {
  const auto amount = [](double share) {
    return static_cast<std::uint32_t>(std::clamp(share, 0.0, 1.0) * 256);
  };
  std::vector<Speck> specks;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const double distance =
          signed_distance(shape, {static_cast<double>(x), static_cast<double>(y)});
      if (const std::uint32_t cover = amount(0.5 - distance); cover > 16) {
        specks.push_back({x, y, cover, amount(distance + edge_width + 0.5)});
      }
    }
  }
  return specks;
}

PixelRect rect_of(const Dot& dot, int reach) {
  return PixelRect{dot.x, dot.y, dot.x + 1, dot.y + 1}.grown(reach);
}

/// Covers the dots between the start and the end that the two lists share.
PixelRect differing_part(const std::vector<Dot>& before, const std::vector<Dot>& after, int reach) {
  const auto [old_start, new_start] = std::ranges::mismatch(before, after);
  auto old_end = before.end();
  auto new_end = after.end();
  while (old_end != old_start && new_end != new_start && old_end[-1] == new_end[-1]) {
    --old_end;
    --new_end;
  }
  PixelRect part;
  const auto join = [&](const Dot& dot) { part = part.joined(rect_of(dot, reach)); };
  std::for_each(old_start, old_end, join);
  std::for_each(new_start, new_end, join);
  return part;
}

/// Paints beneath what is there. Going from the top down, most pixels of a dense cloud are opaque
/// already and cost one comparison.
void paint_beneath(MarkerRaster& raster, const Dot& dot, const std::vector<Speck>& specks) {
  const PixelRect part = raster.changed;
  for (const Speck& speck : specks) {
    const int x = dot.x + speck.x;
    const int y = dot.y + speck.y;
    if (x < part.left || x >= part.right || y < part.top || y >= part.bottom) {
      continue;
    }
    Pixel& pixel = raster.pixels[static_cast<std::size_t>(y) * raster.style.width + x];
    if (const std::uint32_t above = pixel >> 24U; above < 255) {
      const std::uint32_t added = ((255 - above) * speck.cover + 255) >> 8U;
      const Pixel colour = mix_pixels(pixel, mix_pixels(dot.fill, dot.edge, speck.edge),
                                      added * 256 / (above + added));
      pixel = (colour & 0x00FFFFFFU) | (above + added) << 24U;
    }
  }
}

} // namespace

Job<MarkerRaster> paint_markers(MarkerStyle style, std::vector<Dot> dots,
                                std::shared_ptr<const MarkerRaster> previous) {
  const int reach = reach_of(style);
  const PixelRect whole{0, 0, style.width, style.height};
  std::vector<std::vector<Speck>> specks;
  specks.reserve(style.shapes.size());
  for (const auto& shape : style.shapes) {
    specks.push_back(specks_of(shape, reach, style.edge_width));
  }

  MarkerRaster raster{std::move(style), std::move(dots), {}, whole};
  if (previous && previous->style == raster.style) {
    raster.pixels = previous->pixels;
    raster.changed = differing_part(previous->dots, raster.dots, reach).within(whole);
    for (int y = raster.changed.top; y < raster.changed.bottom && !raster.changed.empty(); ++y) {
      std::fill_n(&raster.pixels[static_cast<std::size_t>(y) * whole.right + raster.changed.left],
                  raster.changed.width(), 0);
    }
  } else {
    raster.pixels.resize(whole.size());
  }

  const PixelRect near = raster.changed.grown(reach);
  std::size_t painted = 0;
  for (std::size_t left = raster.dots.size(); left > 0; --left) {
    const Dot& dot = raster.dots[left - 1];
    if (dot.x < near.left || dot.x >= near.right || dot.y < near.top || dot.y >= near.bottom) {
      continue;
    }
    paint_beneath(raster, dot, specks[dot.shape]);
    if (++painted % dots_between_pauses == 0) {
      co_yield 1 - static_cast<double>(left) / static_cast<double>(raster.dots.size());
    }
  }
  co_return raster;
}

} // namespace knn::inline plot

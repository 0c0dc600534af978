#include "data/strokes.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline data {
namespace {

/// A pixel's darkness is the share of this many by this many samples that the pen covers.
constexpr std::size_t samples = 4;
/// Anything smaller is the start of a drawing, and is not blown up to a whole one.
constexpr double least_size = 0.1;
/// How far a drawing may be pulled out of shape to be as wide or as tall as the table's pictures.
constexpr double most_stretch = 1.6;

using Pair = std::array<double, 2>;

/// Where the strokes go in the picture: their point `from` lands on `to`. In pixels.
struct Projection {
  Pair from{};
  Pair to{};
  Pair scale{};
  double pen = 0;

  Point in_samples(Point point) const {
    return {((point.x - from[0]) * scale[0] + to[0]) * samples,
            ((point.y - from[1]) * scale[1] + to[1]) * samples};
  }
};

Box box_around(const std::vector<PenStroke>& strokes) {
  Box box{HUGE_VAL, -HUGE_VAL, HUGE_VAL, -HUGE_VAL};
  for (const PenStroke& stroke : strokes) {
    for (const auto [x, y] : stroke) {
      box = {std::min(box.x_min, x), std::max(box.x_max, x), std::min(box.y_min, y),
             std::max(box.y_max, y)};
    }
  }
  return box;
}

Projection fitted_into(const Box& box, const PictureStyle& style, double pen) {
  const Pair size{std::max(box.width(), 1e-9), std::max(box.height(), 1e-9)};
  Projection fit{.from = {box.centre().x, box.centre().y}, .pen = pen};
  Pair filling{};
  for (const std::size_t direction : {0, 1}) {
    const double room = std::max(style.placements[direction].most - pen, 1.0);
    filling[direction] = room / std::max(size[direction], least_size);
  }
  const double even = std::min(filling[0], filling[1]);
  for (const std::size_t direction : {0, 1}) {
    const Placement& placement = style.placements[direction];
    fit.scale[direction] =
        std::clamp((placement.least - pen) / size[direction], even, most_stretch * even);
    fit.to[direction] = placement.centre;
  }
  return fit;
}

/// Marks the samples within `radius` of the segment.
void cover(std::vector<std::uint8_t>& covered, std::size_t width, Point from, Point to,
           double radius) {
  const auto within = [](double position, std::size_t count) {
    return static_cast<std::size_t>(std::clamp(position, 0.0, static_cast<double>(count)));
  };
  const std::size_t height = covered.size() / width;
  const std::size_t left = within(std::min(from.x, to.x) - radius, width);
  const std::size_t right = within(std::max(from.x, to.x) + radius + 1, width);
  const std::size_t top = within(std::min(from.y, to.y) - radius, height);
  const std::size_t bottom = within(std::max(from.y, to.y) + radius + 1, height);
  const Point way{to.x - from.x, to.y - from.y};
  const double length_squared = std::max(way.x * way.x + way.y * way.y, 1e-12);
  for (std::size_t y = top; y < bottom; ++y) {
    for (std::size_t x = left; x < right; ++x) {
      Point off{static_cast<double>(x) + 0.5 - from.x, static_cast<double>(y) + 0.5 - from.y};
      const double share = std::clamp((off.x * way.x + off.y * way.y) / length_squared, 0.0, 1.0);
      off = {off.x - share * way.x, off.y - share * way.y};
      if (off.x * off.x + off.y * off.y <= radius * radius) {
        covered[y * width + x] = 1;
      }
    }
  }
}

Picture inked(const std::vector<PenStroke>& strokes, const Projection& fit,
              const PictureStyle& style) {
  const std::size_t width = style.pixels.width * samples;
  std::vector<std::uint8_t> covered(width * style.pixels.height * samples);
  for (const PenStroke& stroke : strokes) {
    Point last = fit.in_samples(stroke.front());
    for (const Point point : stroke) {
      const Point next = fit.in_samples(point);
      cover(covered, width, last, next, fit.pen * samples / 2);
      last = next;
    }
  }
  Picture picture(style.pixels.size());
  for (std::size_t at = 0; at < covered.size(); ++at) {
    picture[at / width / samples * style.pixels.width + at % width / samples] += covered[at];
  }
  for (double& cell : picture) {
    cell = style.paper + (style.ink - style.paper) * cell / (samples * samples);
    cell = style.whole_cells ? std::round(cell) : cell;
  }
  return picture;
}

} // namespace

Picture picture_of(const std::vector<PenStroke>& strokes, const PictureStyle& style) {
  const Box box = box_around(strokes);
  Projection fit = fitted_into(box, style, style.pen);
  InkMeasures ink = measure_ink(inked(strokes, fit, style), style);
  if (ink.amount > 0) {
    // Where pictures were blown up to one size, a "1" has as much ink as an "8".
    const double wanted = std::clamp(ink.amount, style.least_ink, style.most_ink);
    fit = fitted_into(box, style, style.pen * std::clamp(wanted / ink.amount, 0.5, 2.0));
    ink = measure_ink(inked(strokes, fit, style), style);
  }
  const std::array sides{style.pixels.width, style.pixels.height};
  for (const std::size_t direction : {0, 1}) {
    const Placement& placement = style.placements[direction];
    if (placement.by_mass && ink.amount > 0) {
      // No further than keeps all of the ink in the picture.
      const double spare = (static_cast<double>(sides[direction]) - ink.extent[direction]) / 2;
      fit.to[direction] +=
          std::clamp(placement.centre - ink.centre_of_mass[direction], -spare, spare);
    }
  }
  return inked(strokes, fit, style);
}

} // namespace knn::inline data

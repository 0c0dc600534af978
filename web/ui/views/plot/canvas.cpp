#include "ui/views/plot/canvas.hpp"

#include <algorithm>

namespace knn::inline ui {
namespace {

Polyline on_screen(const Viewport& viewport, Polyline line) {
  for (Point& point : line) {
    point = viewport.to_screen(point);
  }
  return line;
}

Box with_bleed(const PlotCanvas& canvas) { return to_box(canvas.rect().inset(-4)); }

/// Corners that nearly coincide give smooth lines no direction, and show as spikes.
std::vector<Vec> distinct_corners(const Polyline& line) {
  std::vector<Vec> corners;
  for (const Point point : line) {
    if (corners.empty() || length_between(to_point(corners.back()), point) > 0.2) {
      corners.push_back(to_vec(point));
    }
  }
  return corners;
}

bool runs_clockwise(const std::vector<Vec>& corners) {
  double twice_area = 0;
  Vec from = corners.back();
  for (const Vec to : corners) {
    twice_area += static_cast<double>(from.x - to.x) * (from.y + to.y);
    from = to;
  }
  return twice_area > 0;
}

} // namespace

void PlotCanvas::stroke(const Polyline& line, const Pen& pen) const {
  const auto draw = [&](const Polyline& piece) {
    if (const std::vector<Vec> corners = distinct_corners(piece); corners.size() > 1) {
      painter.polyline(corners, pen.colour, pen.width, false);
    }
  };
  for (const Polyline& part : clipped(on_screen(viewport, line), with_bleed(*this))) {
    if (pen.dashed) {
      std::ranges::for_each(dashed(part, 7, 5), draw);
    } else {
      draw(part);
    }
  }
}

void PlotCanvas::stroke(const std::vector<Polyline>& lines, const Pen& pen) const {
  for (const Polyline& line : lines) {
    stroke(line, pen);
  }
}

void PlotCanvas::fill(const Polyline& polygon, Colour colour) const {
  std::vector<Vec> corners =
      distinct_corners(clipped_polygon(on_screen(viewport, polygon), with_bleed(*this)));
  if (corners.size() < 3) {
    return;
  }
  if (!runs_clockwise(corners)) {
    std::ranges::reverse(corners);
  }
  painter.fill_polygon(corners, colour);
}

} // namespace knn::inline ui

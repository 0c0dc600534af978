// What the plot is drawn on: the screen, or an SVG file.
#pragma once

#include "plot/pixels.hpp"
#include "plot/viewport.hpp"
#include "ui/kit/painter.hpp"

#include <bit>

namespace knn::inline ui {

inline Vec to_vec(Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Point to_point(Vec vec) { return {vec.x, vec.y}; }
/// Adds in doubles, which is exact: panes of one size must show the very same box, wherever they
/// are.
inline Box to_box(Rect rect) {
  const Point corner = to_point(rect.corner());
  return {corner.x, corner.x + rect.width, corner.y, corner.y + rect.height};
}
inline Rect to_rect(const Box& box) {
  return {static_cast<float>(box.x_min), static_cast<float>(box.y_min),
          static_cast<float>(box.width()), static_cast<float>(box.height())};
}
inline Pixel to_pixel(Colour colour) { return std::bit_cast<Pixel>(colour); }
inline Colour to_colour(Pixel pixel) { return std::bit_cast<Colour>(pixel); }

struct Pen {
  Colour colour;
  float width = 1;
  bool dashed = false;
};

/// Positions are in the plot's units. Shapes are cut to the plot while they are still doubles:
/// zoomed far in, their ends lie beyond what floats and graphics cards can place.
struct PlotCanvas {
  Painter& painter;
  const Theme& theme;
  Viewport viewport;

  Rect rect() const { return to_rect(viewport.area); }
  Vec place(Point point) const { return to_vec(viewport.to_screen(point)); }
  /// Whether a marker here would show, at least in part.
  bool shows(Point point) const { return rect().inset(-12).contains(place(point)); }

  void stroke(const Polyline& line, const Pen& pen) const;
  void stroke(const std::vector<Polyline>& lines, const Pen& pen) const;
  void fill(const Polyline& polygon, Colour colour) const;
};

} // namespace knn::inline ui

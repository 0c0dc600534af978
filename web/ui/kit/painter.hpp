// Drawing in UI pixels, so that one piece of code can draw on the screen and into an SVG file.
#pragma once

#include "ui/kit/geometry.hpp"
#include "ui/kit/theme.hpp"

#include <span>
#include <string_view>

namespace knn::inline ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  Colour colour;
  /// Which part of the text is at the given x. The middle of the line is at the given y.
  Align align = Align::left;
  bool bold = false;
  float size = text_size;
  /// Turned a quarter about the given point, to read upwards.
  bool upwards = false;
  /// Longer text is cut short with an ellipsis. 0 for no limit.
  float max_width = 0;
};

class Painter {
public:
  Painter() = default;
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  virtual ~Painter() = default;

  virtual void polyline(std::span<const Vec> points, Colour colour, float width, bool closed) = 0;
  /// Any simple polygon, its corners clockwise on the screen.
  virtual void fill_polygon(std::span<const Vec> corners, Colour colour) = 0;
  virtual void fill_rect(Rect rect, Colour colour, float radius) = 0;
  /// The stroke lies inside `rect`.
  virtual void stroke_rect(Rect rect, Colour colour, float radius, float width) = 0;
  virtual void fill_circle(Vec centre, float radius, Colour colour) = 0;
  virtual void stroke_circle(Vec centre, float radius, Colour colour, float width) = 0;
  /// A small image stretched over `rect` with hard edges: rows of `width` pixels, from the top.
  virtual void pixels(Rect rect, std::span<const Colour> colours, std::size_t width) = 0;
  /// One line of UTF-8, in any script.
  virtual void text(Vec at, std::string_view text, const TextStyle& style) = 0;
  /// Clips nest.
  virtual void push_clip(Rect rect) = 0;
  virtual void pop_clip() = 0;

  void line(Vec from, Vec to, Colour colour, float width = 1) {
    const Vec ends[] = {from, to};
    polyline(ends, colour, width, false);
  }
};

} // namespace knn::inline ui

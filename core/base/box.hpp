// Positions and rectangles on the plot, in the data's own units.
#pragma once

namespace knn::inline base {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

struct Box {
  double x_min = 0;
  double x_max = 1;
  double y_min = 0;
  double y_max = 1;

  double width() const { return x_max - x_min; }
  double height() const { return y_max - y_min; }
  Point centre() const { return {x_min + width() / 2, y_min + height() / 2}; }
  bool contains(Point point) const {
    return point.x >= x_min && point.x <= x_max && point.y >= y_min && point.y <= y_max;
  }

  bool operator==(const Box&) const = default;
};

} // namespace knn::inline base

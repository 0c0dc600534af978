#include "plot/polyline.hpp"

#include <algorithm>
#include <array>

namespace knn::inline plot {
namespace {

/// One side of a box, with what lies on its inner side.
struct HalfPlane {
  double Point::* axis;
  double limit;
  double sign;

  bool holds(Point point) const { return (point.*axis - limit) * sign >= 0; }

  /// Measured from the inner end, since the outer one may be too far away to be precise.
  Point crossing(Point a, Point b) const {
    const Point inner = holds(a) ? a : b;
    const Point outer = holds(a) ? b : a;
    const double share = (limit - inner.*axis) / (outer.*axis - inner.*axis);
    Point at{std::lerp(inner.x, outer.x, share), std::lerp(inner.y, outer.y, share)};
    at.*axis = limit;
    return at;
  }
};

std::array<HalfPlane, 4> sides_of(const Box& box) {
  return {{{&Point::x, box.x_min, 1},
           {&Point::x, box.x_max, -1},
           {&Point::y, box.y_min, 1},
           {&Point::y, box.y_max, -1}}};
}

bool clip_segment(Point& from, Point& to, const Box& box) {
  for (const HalfPlane& side : sides_of(box)) {
    if (!side.holds(from) && !side.holds(to)) {
      return false;
    }
    if (side.holds(from) != side.holds(to)) {
      (side.holds(from) ? to : from) = side.crossing(from, to);
    }
  }
  return true;
}

} // namespace

double length_to_segment(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const double square = along.x * along.x + along.y * along.y;
  const double reach = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
  const double share = square > 0 ? std::clamp(reach / square, 0.0, 1.0) : 0;
  return length_between(point, {from.x + share * along.x, from.y + share * along.y});
}

Polyline simplified(const Polyline& line, double tolerance) {
  if (line.size() < 3) {
    return line;
  }
  Polyline kept{line.front()};
  std::size_t from = 0;
  for (std::vector<std::size_t> ends{line.size() - 1}; !ends.empty();) {
    std::size_t farthest = from;
    double most = tolerance;
    for (std::size_t index = from + 1; index < ends.back(); ++index) {
      if (const double off = length_to_segment(line[index], line[from], line[ends.back()]);
          off > most) {
        most = off;
        farthest = index;
      }
    }
    if (farthest != from) {
      ends.push_back(farthest);
    } else {
      from = ends.back();
      ends.pop_back();
      kept.push_back(line[from]);
    }
  }
  return kept;
}

std::vector<Polyline> clipped(const Polyline& line, const Box& box) {
  if (line.size() > 1 && std::ranges::all_of(line, [&](Point at) { return box.contains(at); })) {
    return {line};
  }
  std::vector<Polyline> parts;
  for (std::size_t index = 1; index < line.size(); ++index) {
    Point from = line[index - 1];
    Point to = line[index];
    if (clip_segment(from, to, box)) {
      if (parts.empty() || parts.back().back() != from) {
        parts.push_back({from});
      }
      parts.back().push_back(to);
    }
  }
  return parts;
}

Polyline clipped_polygon(Polyline polygon, const Box& box) {
  for (const HalfPlane& side : sides_of(box)) {
    Polyline kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
      const Point from = index == 0 ? polygon.back() : polygon[index - 1];
      const Point to = polygon[index];
      if (side.holds(from) != side.holds(to)) {
        kept.push_back(side.crossing(from, to));
      }
      if (side.holds(to)) {
        kept.push_back(to);
      }
    }
    polygon = std::move(kept);
  }
  return polygon;
}

std::vector<Polyline> dashed(const Polyline& line, double dash, double gap) {
  if (line.empty()) {
    return {};
  }
  std::vector<Polyline> pieces{{line.front()}};
  bool drawing = true;
  double left = dash;
  Point at = line.front();
  for (const Point to : line) {
    while (length_between(at, to) > left) {
      const double share = left / length_between(at, to);
      at = {std::lerp(at.x, to.x, share), std::lerp(at.y, to.y, share)};
      (drawing ? pieces.back() : pieces.emplace_back()).push_back(at);
      drawing = !drawing;
      left = drawing ? dash : gap;
    }
    left -= length_between(at, to);
    if (drawing && at != to) {
      pieces.back().push_back(to);
    }
    at = to;
  }
  return pieces;
}

} // namespace knn::inline plot

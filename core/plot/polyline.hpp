// Plane geometry of the lines that the plot draws.
#pragma once

#include "base/box.hpp"

#include <cmath>
#include <vector>

namespace knn::inline plot {

using Polyline = std::vector<Point>;

inline double length_between(Point a, Point b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/// The distance from `point` to the nearest place on the segment from `from` to `to`.
double length_to_segment(Point point, Point from, Point to);

/// Without the points that lie within `tolerance` of the line through those that are kept.
Polyline simplified(const Polyline& line, double tolerance);

/// The parts of a line that lie inside `box`.
std::vector<Polyline> clipped(const Polyline& line, const Box& box);

/// The part of a polygon that lies inside `box`.
Polyline clipped_polygon(Polyline polygon, const Box& box);

/// Pieces of length `dash`, `gap` apart.
std::vector<Polyline> dashed(const Polyline& line, double dash, double gap);

} // namespace knn::inline plot

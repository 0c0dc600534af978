#include "plot/viewport.hpp"

#include "base/limits.hpp"
#include "plot/ticks.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline plot {
namespace {

/// Leaves some ten doubles to a pixel on the largest screens.
constexpr double narrowest_share = 1e-11;

bool can_show(double low, double high) {
  const double magnitude = std::max(std::abs(low), std::abs(high));
  return magnitude <= max_magnitude &&
         high - low >= std::max(magnitude * narrowest_share, 1 / max_magnitude);
}

/// A range that is too narrow already may still move and widen.
bool can_change(double old_width, double low, double high) {
  return can_show(low, high) ||
         (high - low >= old_width && std::max(std::abs(low), std::abs(high)) <= max_magnitude);
}

} // namespace

Box Viewport::to_screen(const Box& box) const {
  const Point top_left = to_screen(Point{box.x_min, box.y_max});
  const Point bottom_right = to_screen(Point{box.x_max, box.y_min});
  return {top_left.x, bottom_right.x, top_left.y, bottom_right.y};
}

Point Viewport::to_plot(Point screen) const {
  return {shown.x_min + (screen.x - area.x_min) * pixel().x,
          shown.y_min + (area.y_max - screen.y) * pixel().y};
}

Point Viewport::to_round_plot(Point screen) const {
  const Point exact = to_plot(screen);
  return {round_to_resolution(exact.x, pixel().x / 2), round_to_resolution(exact.y, pixel().y / 2)};
}

Point Viewport::clamp(Point screen) const {
  return {std::clamp(screen.x, area.x_min, area.x_max),
          std::clamp(screen.y, area.y_min, area.y_max)};
}

Viewport viewport_of(const Scene& scene, const Box& area) {
  Box shown = scene.view;
  if (scene.layout() == Layout::strip) {
    shown.y_min = -1;
    shown.y_max = 1;
  } else if (scene.data.equal_axes) {
    const double pixel = std::max(shown.width() / area.width(), shown.height() / area.height());
    const double wider = (pixel * area.width() - shown.width()) / 2;
    const double taller = (pixel * area.height() - shown.height()) / 2;
    shown = {shown.x_min - wider, shown.x_max + wider, shown.y_min - taller, shown.y_max + taller};
  }
  return {shown, area};
}

Box moved_view(const Scene& scene, const Box& area, Point shift, double factor, Point anchor) {
  const Viewport viewport = viewport_of(scene, area);
  const Point pivot = viewport.to_plot(anchor);
  const Point by{-shift.x * viewport.pixel().x, shift.y * viewport.pixel().y};
  const auto move = [&](double edge, double about, double offset) {
    return edge + offset / factor + (edge - about) * (1 / factor - 1);
  };
  const Box& view = scene.view;
  Box moved{move(view.x_min, pivot.x, by.x), move(view.x_max, pivot.x, by.x),
            move(view.y_min, pivot.y, by.y), move(view.y_max, pivot.y, by.y)};
  if (scene.layout() == Layout::strip) {
    moved.y_min = view.y_min;
    moved.y_max = view.y_max;
  }
  const bool fine = can_change(view.width(), moved.x_min, moved.x_max) &&
                    can_change(view.height(), moved.y_min, moved.y_max);
  return fine ? moved : view;
}

} // namespace knn::inline plot

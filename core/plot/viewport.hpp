// Between the plot's units and the screen's. Screen positions are CSS pixels, with y growing
// downwards: a screen box's `y_min` is its top.
#pragma once

#include "plot/polyline.hpp"
#include "scene/scene.hpp"

namespace knn::inline plot {

struct Viewport {
  /// What is visible, in the plot's units.
  Box shown;
  /// Where it is on the screen.
  Box area;

  Point to_screen(Point point) const {
    return {area.x_min + (point.x - shown.x_min) / shown.width() * area.width(),
            area.y_max - (point.y - shown.y_min) / shown.height() * area.height()};
  }
  Box to_screen(const Box& box) const;
  Point to_plot(Point screen) const;
  /// As `to_plot`, without the digits that lie far below one pixel: for positions that are kept.
  Point to_round_plot(Point screen) const;
  /// The size of one pixel in the plot's units.
  Point pixel() const { return {shown.width() / area.width(), shown.height() / area.height()}; }
  /// The nearest screen position inside the area.
  Point clamp(Point screen) const;

  bool operator==(const Viewport&) const = default;
};

/// The scene's view in an area that is not empty. A strip always shows y from -1 to 1.
Viewport viewport_of(const Scene& scene, const Box& area);

/// The scene's view after its picture has grown by `factor` about the screen position `anchor`, and
/// then moved by `shift` pixels. Zooming stops before doubles fail to tell pixels apart.
Box moved_view(const Scene& scene, const Box& area, Point shift, double factor = 1,
               Point anchor = {});

} // namespace knn::inline plot

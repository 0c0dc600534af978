#include "plot/hit_test.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline plot {

std::optional<std::size_t> example_at(const Fitted& fitted, const Viewport& viewport, Point screen,
                                      double reach) {
  std::optional<std::size_t> nearest;
  for (const std::size_t example : examples_along(fitted, viewport, screen, screen, reach)) {
    const Point position = fitted.plane.position_of(*fitted.examples, example);
    if (const double length = length_between(viewport.to_screen(position), screen);
        length <= reach) {
      reach = length;
      nearest = example;
    }
  }
  return nearest;
}

std::optional<std::size_t> example_towards(const Fitted& fitted, const Viewport& viewport,
                                           Point from, Point way) {
  from = viewport.to_screen(from);
  std::optional<std::size_t> best;
  double least = INFINITY;
  for (std::size_t example = 0; example < fitted.examples->y.size(); ++example) {
    const Point at = viewport.to_screen(fitted.plane.position_of(*fitted.examples, example));
    const double ahead = (at.x - from.x) * way.x + (at.y - from.y) * way.y;
    const double aside = std::abs((at.x - from.x) * way.y - (at.y - from.y) * way.x);
    if (ahead > 0.01 && ahead + 2 * aside < least) {
      least = ahead + 2 * aside;
      best = example;
    }
  }
  return best;
}

std::vector<std::size_t> examples_along(const Fitted& fitted, const Viewport& viewport, Point from,
                                        Point to, double radius) {
  const Examples& examples = *fitted.examples;
  // One comparison nearly always fails, where each of two would be a coin toss to the processor.
  const double middle = viewport.to_plot({(from.x + to.x) / 2, 0}).x;
  const double reach = viewport.to_plot({std::max(from.x, to.x) + radius + 1, 0}).x - middle;
  std::vector<std::size_t> touched;
  for (std::size_t example = 0; example < examples.y.size(); ++example) {
    if (std::abs(examples.x(example, fitted.plane.across) - middle) > reach) {
      continue;
    }
    const Point position = fitted.plane.position_of(examples, example);
    if (viewport.shown.contains(position) &&
        length_to_segment(viewport.to_screen(position), from, to) <= radius) {
      touched.push_back(example);
    }
  }
  return touched;
}

} // namespace knn::inline plot

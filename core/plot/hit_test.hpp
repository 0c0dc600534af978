// Which examples lie under the pointer. Positions and lengths are in screen pixels.
#pragma once

#include "analysis/workspace.hpp"
#include "plot/viewport.hpp"

#include <optional>
#include <vector>

namespace knn::inline plot {

/// The visible example nearest to `screen`, if one is within `reach`. Of equals, the one drawn on
/// top, which is the last.
std::optional<std::size_t> example_at(const Fitted& fitted, const Viewport& viewport, Point screen,
                                      double reach);

/// The example that an arrow key leads to from a position in the plot's units: the nearest that
/// way, where being off to the side counts for more. `way` is a unit vector on the screen.
std::optional<std::size_t> example_towards(const Fitted& fitted, const Viewport& viewport,
                                           Point from, Point way);

/// The visible examples that a round brush touches on its way from `from` to `to`, ascending.
std::vector<std::size_t> examples_along(const Fitted& fitted, const Viewport& viewport, Point from,
                                        Point to, double radius);

} // namespace knn::inline plot

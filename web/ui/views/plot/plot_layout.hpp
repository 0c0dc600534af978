// Where the panes go.
#pragma once

#include "ui/views/plot/pane_drawing.hpp"

#include <vector>

namespace knn::inline ui {

/// `count` plots of one size, in the grid that makes them largest, with room in `room` for their
/// axes, unless they are tiny, and, if there are several, their titles. Their edges lie on device
/// pixels. None if there is no room.
std::vector<PanePlace> place_panes(Rect room, const Fitted& fitted, std::size_t count,
                                   float pixel_ratio);

/// The smallest rectangle around all their plots. There is at least one.
Rect around_plots(const std::vector<PanePlace>& places);

} // namespace knn::inline ui

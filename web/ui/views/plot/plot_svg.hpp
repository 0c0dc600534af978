// The plot as a file.
#pragma once

#include "ui/views/plot/pane_drawing.hpp"

namespace knn::inline ui {

struct DrawnPane {
  PanePlace place;
  Viewport viewport;
  PaneContent content;
};

/// The panes as they are on the screen, with a legend above and captions below. Plain regions are
/// shapes; shading, a surface and a crowd are embedded images of `density` pixels to a unit. Empty
/// without panes. A file lasts, so it is marked as out of date unless it is wholly current.
std::string plot_svg(std::vector<DrawnPane> panes, const Theme& theme, double density,
                     Freshness freshness);

} // namespace knn::inline ui

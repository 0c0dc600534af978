// Where the parts of the page go, for any size of window. In UI pixels.
#pragma once

#include "ui/kit/geometry.hpp"

#include <optional>

namespace knn::inline ui {

struct PageLayout {
  Rect plot;
  Rect panel;
  /// The window is too small for both, so the plot is the top of the panel and scrolls with it.
  bool plot_scrolls = false;
  /// The panel is tall enough to keep k, the metric and the weighting above what scrolls.
  bool pins_settings = false;
};

struct PanelNeeds {
  /// All that it holds, if that is known and steady. With 0 there is no panel.
  std::optional<float> height;
  /// It holds only what is wanted now, as in a step of a lesson, so the plot makes room for it.
  bool in_sight = false;
};

/// `body` is the window below the top bar.
PageLayout layout_for(Rect body, PanelNeeds needs);

/// Whether a plot above a tab needs the room of the top bar as well.
bool is_crowded(Rect window, PanelNeeds needs);

/// CSS pixels in a UI pixel, in projector mode in a window of this size in CSS pixels.
float projector_zoom(Vec window);

/// A comfortable height for a window of this width.
float preferred_height(float width);

} // namespace knn::inline ui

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

/// `body` is the window below the top bar. `panel_height` is all that the panel needs, if that is
/// known and steady; with 0 there is no panel.
PageLayout layout_for(Rect body, std::optional<float> panel_height);

/// CSS pixels in a UI pixel, in projector mode in a window of this size in CSS pixels.
float projector_zoom(Vec window);

/// A comfortable height for a window of this width.
float preferred_height(float width);

} // namespace knn::inline ui

#include "ui/page_layout.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float wide = 720;

/// The plot's tools take about this much of its height, and the rest is about square.
float stacked_plot_height(float width) { return std::min(width * 0.85F + 150, 560.0F); }

} // namespace

PageLayout layout_for(Rect body, std::optional<float> panel_height) {
  if (panel_height == 0.0F) {
    return {.plot = body};
  }
  // A low frame has no room under the plot, even when it is a little narrow.
  if (body.width >= wide || (body.width >= 600 && body.height < 600)) {
    const Rect panel = body.cut_right(
        std::round(std::clamp(body.width * 0.32F, body.width < 680 ? 272.0F : 296.0F, 392.0F)));
    return {.plot = body, .panel = panel, .pins_settings = panel.height >= 600};
  }
  const float height = std::round(stacked_plot_height(body.width));
  constexpr float least_panel = 260;
  if (panel_height && body.height - *panel_height >= std::min(height, 280.0F)) {
    const Rect panel = body.cut_bottom(*panel_height);
    return {.plot = body, .panel = panel};
  }
  if (body.height >= height + least_panel) {
    const Rect plot = body.cut_top(height);
    return {.plot = plot, .panel = body};
  }
  // Some of the panel stays in sight, both as a hint and as something to scroll by.
  const float fitting = std::clamp(std::round(body.height - 96), 300.0F, std::max(height, 300.0F));
  return {.plot = {body.x, body.y, body.width, fitting}, .panel = body, .plot_scrolls = true};
}

float projector_zoom(Vec window) {
  const float room = std::min(window.x / 1000, window.y / 620);
  return std::clamp(std::floor(room * 8) / 8, 1.125F, 3.0F);
}

float preferred_height(float width) {
  return std::round(width >= 600 ? std::clamp(width * 0.62F, 560.0F, 760.0F)
                                 : stacked_plot_height(width) + 420);
}

} // namespace knn::inline ui

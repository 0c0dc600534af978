#include "ui/page_layout.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float wide = 720;
constexpr float least_plot = 252;
constexpr float least_panel = 260;
constexpr float narrow_panel = 254;
constexpr float least_for_two = narrow_panel + 180;

/// The plot's tools take about this much of its height, and the rest is about square.
float stacked_plot_height(float width) { return std::min(width * 0.85F + 150, 560.0F); }

} // namespace

PageLayout layout_for(Rect body, PanelNeeds needs) {
  if (needs.height == 0.0F) {
    return {.plot = body};
  }
  // A low frame has no room under the plot, even when it is a little narrow.
  if (body.width >= wide || (body.width >= 600 && body.height < 600)) {
    const Rect panel = body.cut_right(
        std::round(std::clamp(body.width * 0.32F, body.width < 680 ? 272.0F : 296.0F, 392.0F)));
    return {.plot = body, .panel = panel, .pins_settings = panel.height >= 600};
  }
  const float height = std::round(stacked_plot_height(body.width));
  if (needs.in_sight) {
    const float wanted = needs.height.value_or(
        std::max(body.height - height, std::clamp(body.height - least_plot, 200.0F, 300.0F)));
    const bool stacks = body.height - wanted >= least_plot;
    if (!stacks && !needs.height && body.width >= least_for_two) {
      const Rect panel = body.cut_right(narrow_panel);
      return {.plot = body, .panel = panel};
    }
    // What does not fit scrolls under a plot that stays.
    const Rect panel =
        body.cut_bottom(stacks ? wanted : std::min(wanted, std::round(body.height / 2)));
    return {.plot = body, .panel = panel};
  }
  if (body.height >= height + least_panel) {
    const Rect plot = body.cut_top(height);
    return {.plot = plot, .panel = body};
  }
  // k and the tabs stay in sight under the plot.
  const float fitting = std::clamp(std::round(body.height - 146), 300.0F, std::max(height, 300.0F));
  return {.plot = {body.x, body.y, body.width, fitting}, .panel = body, .plot_scrolls = true};
}

bool is_crowded(Rect window, PanelNeeds needs) {
  return needs.in_sight && !needs.height && window.width < least_for_two && window.height < 620;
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

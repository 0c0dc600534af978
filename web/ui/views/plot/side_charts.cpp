#include "ui/views/plot/side_charts.hpp"

#include "ui/kit/choices.hpp"
#include "ui/stage/enlarge.hpp"

#include <array>

namespace knn::inline ui {
namespace {

constexpr float height_for_both = 480;
constexpr float width_for_two = 440;

/// The view that the scene calls for below the plot, unless it is on the stage already.
std::optional<StageView> side_view(const Scene& scene, Provenance provenance) {
  const bool noisy = scene.settings.noise_features > 0;
  if (!noisy && (scene.settings.resamples == 0 || !has_bias_and_variance(scene, provenance))) {
    return std::nullopt;
  }
  const StageView& view = noisy ? stage_view.noise : stage_view.bias_variance;
  return is_staged(scene, view) ? std::nullopt : std::optional(view);
}

} // namespace

Rect SideCharts::reserve(Ui& ui, Rect& room) {
  if (!side_view(ui.scene(), provenance_)) {
    instead_of_plot_ = false;
    return {};
  }
  if (room.height >= height_for_both && room.width >= width_for_two) {
    return room.cut_bottom(std::clamp(room.height * 0.36F, 190.0F, 260.0F));
  }
  const std::array<Item, 2> choices{{{tr("Plot")}, {tr("Chart")}}};
  Rect row = room.cut_bottom(ui.control_height());
  if (const auto picked = segmented(ui, tr("Plot or chart"), choices, instead_of_plot_ ? 1 : 0,
                                    {.help = tr("There is room for only one of them."),
                                     .at = row.cut_left(segmented_width(choices))})) {
    instead_of_plot_ = *picked == 1;
  }
  return instead_of_plot_ ? room.cut_bottom(room.height) : Rect{};
}

std::string SideCharts::draw(Ui& ui, Rect place) {
  const Fitted& fitted = ui.workspace.fitted();
  const auto view = side_view(fitted.scene, provenance_);
  if (!fitted.model || !view) {
    return "";
  }
  place = place.inset(0, 4);
  Rect row = Rect(place).cut_top(ui.control_height());
  if (place.height > 0) {
    enlarge_button(ui, *view, row);
  }
  const Vec corner{place.width - row.width, place.width - row.width};
  return view == stage_view.noise ? noise_->draw(ui, place, corner)
                                  : bias_variance_->draw(ui, place, provenance_, corner);
}

} // namespace knn::inline ui

#include "ui/kit/choices.hpp"

#include "ui/kit/control.hpp"
#include "ui/kit/fitted_text.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float least_spare = 6;

float labels_width(std::span<const Item> choices) {
  float total = 0;
  for (const Item& choice : choices) {
    total += text_width(choice.label, true);
  }
  return total;
}

using DrawChoice = void (*)(Ui&, Rect, std::string_view label, bool chosen, const ControlState&);

struct Strip {
  std::string_view role;
  /// The attribute that says whether a choice is the current one.
  std::string_view attribute;
  DrawChoice draw;
};

/// Shares `rect` among the choices, each getting the same room around its label.
std::optional<std::size_t> strip_of_choices(Ui& ui, const Strip& strip, Rect rect,
                                            std::span<const Item> choices, std::size_t current,
                                            const ControlOptions& options) {
  const auto count = static_cast<float>(choices.size());
  const float labels = labels_width(choices);
  // Where they do not fit, each label gives up the same share of its width.
  const float share = std::clamp((rect.width - count * least_spare) / labels, 0.0F, 1.0F);
  const float spare = (rect.width - share * labels) / count;
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const Item& choice = choices[i];
    const Rect piece = rect.cut_left(share * text_width(choice.label, true) + spare);
    const ControlState state = add_control(
        ui, strip.role, choice.label, piece,
        {.help = choice.help.empty() ? options.help : choice.help, .disabled = options.disabled});
    ui.twins[state.id].flag(strip.attribute, i == current);
    strip.draw(ui, piece, choice.label, i == current, state);
    if (state.activated()) {
      picked = i;
    }
  }
  return picked;
}

void draw_label(Ui& ui, Rect rect, std::string_view label, bool chosen, const ControlState& state) {
  const Colour idle = state.hovered ? ui.theme.text : ui.theme.muted;
  draw_fitted_label(ui.painter, rect.centre(), label,
                    {.colour = chosen && state.enabled ? ui.theme.accent : idle,
                     .align = Align::centre,
                     .bold = chosen,
                     .max_width = rect.width - least_spare});
}

void draw_segment(Ui& ui, Rect rect, std::string_view label, bool chosen,
                  const ControlState& state) {
  if (chosen) {
    ui.painter.fill_rect(rect.inset(2), ui.theme.page, corner_radius - 2);
    ui.painter.stroke_rect(rect.inset(2), ui.theme.outline, corner_radius - 2, 1);
  }
  draw_label(ui, rect, label, chosen, state);
}

void draw_tab(Ui& ui, Rect rect, std::string_view label, bool chosen, const ControlState& state) {
  draw_label(ui, rect, label, chosen, state);
  if (chosen) {
    ui.painter.fill_rect(rect.cut_bottom(2), ui.theme.accent, 0);
  }
}

} // namespace

float segmented_width(std::span<const Item> choices) {
  return std::ceil(labels_width(choices) + 24 * static_cast<float>(choices.size()));
}

std::optional<std::size_t> segmented(Ui& ui, std::string_view name, std::span<const Item> choices,
                                     std::size_t current, const ControlOptions& options) {
  const Rect rect = options.at ? *options.at : take(ui.control_height());
  ui.painter.fill_rect(rect, ui.theme.sunken, corner_radius);
  const Group group(ui, name, "radiogroup");
  const auto picked = strip_of_choices(ui, {"radio", "aria-checked", draw_segment}, rect, choices,
                                       current, options);
  return picked != current ? picked : std::nullopt;
}

float tab_bar_height(const Ui& ui) { return std::max(ui.control_height(), 38.0F); }

std::optional<std::size_t> tab_bar(Ui& ui, std::string_view name, std::span<const Item> tabs,
                                   std::size_t current) {
  const Rect rect = take(tab_bar_height(ui));
  ui.painter.fill_rect(Rect(rect).cut_bottom(1), ui.theme.line, 0);
  const Group group(ui, name, "tablist");
  return strip_of_choices(ui, {"tab", "aria-selected", draw_tab}, rect, tabs, current, {});
}

std::optional<std::size_t> dropdown(Ui& ui, std::string_view label, std::span<const Item> choices,
                                    std::size_t current, const ControlOptions& options) {
  Rect rect = labelled_row(ui, label, options);
  const ControlState state = add_control(ui, "combobox", label, rect, options);
  ui.twins[state.id].value = std::to_string(current);

  draw_box(ui, rect, state);
  const Vec arrow = rect.cut_right(28).centre();
  draw_icon(ui.painter, state.enabled ? Icon::down : Icon::lock, arrow, ui.theme.muted, 16);
  if (current < choices.size()) {
    draw_fitted_label(ui.painter, {rect.x + box_padding, rect.centre().y}, choices[current].label,
                      {.colour = ink_of(ui, state), .max_width = rect.width - box_padding + 3});
  }
  const auto picked = state.offer(ui, choices);
  return picked != current ? picked : std::nullopt;
}

} // namespace knn::inline ui

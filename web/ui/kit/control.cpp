#include "ui/kit/control.hpp"

#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"

#include <imgui_internal.h>

namespace knn::inline ui {

const Input* ControlState::find(Input::Kind kind) const {
  const auto found = std::find_if(inputs.rbegin(), inputs.rend(),
                                  [&](const Input& input) { return input.kind == kind; });
  return found != inputs.rend() ? &*found : nullptr;
}

std::optional<std::size_t> ControlState::offer(Ui& ui, std::span<const Item> items) const {
  for (const Item& item : items) {
    ui.twins[id].choices.emplace_back(item.label, item.help);
  }
  const Input* input = find(Input::Kind::activate);
  const double position = input != nullptr ? parse_number(input->text).value_or(-1) : -1;
  if (position < 0 || position >= static_cast<double>(items.size())) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(position);
}

ControlState add_control(Ui& ui, std::string_view role, std::string_view name, Rect rect,
                         const ControlOptions& options) {
  Twin& twin = ui.twins.add(role, options.id.empty() ? name : options.id, rect);
  twin.name = name;
  twin.help = options.disabled.empty() ? options.help : options.disabled;
  ControlState state{.id = twin.id, .enabled = options.disabled.empty()};
  state.inputs = ui.twins.take_inputs(twin.id);
  if (!state.enabled) {
    twin.flag("aria-disabled", true);
    if (state.activated() || state.find(Input::Kind::release) != nullptr) {
      ui.workspace.notify(std::string(options.disabled));
    }
    state.inputs.clear();
    return state;
  }
  const ImRect box(rect.x, rect.y, rect.right(), rect.bottom());
  if (ImGui::ItemAdd(box, twin.id)) {
    // The press itself comes from the twin, which hears keys and screen readers as well.
    ImGui::ButtonBehavior(box, twin.id, &state.hovered, &state.held);
  }
  // What was drawn before this widget may depend on what it does.
  if (!state.inputs.empty()) {
    ui.animate();
  }
  return state;
}

bool help_button(Ui& ui, std::string_view label, std::string_view help, Rect target, Vec icon_at) {
  const ControlState state =
      add_control(ui, "button", tr("About {control}", label), target, {.help = std::string(help)});
  double& open = ui.memory(state.id);
  if (state.activated()) {
    open = 1 - open;
  }
  // No tab stop: the control's own tooltip shows the same sentence to the keyboard.
  ui.twins[state.id].flag("aria-expanded", open != 0).set("tabindex", "-1");
  const bool lit = open != 0 || state.hovered;
  draw_icon(ui.painter, Icon::info, icon_at, lit ? ui.theme.accent : ui.theme.outline, 15);
  return open != 0;
}

Rect labelled_row(Ui& ui, std::string_view label, const ControlOptions& options, float width) {
  if (options.at) {
    return *options.at;
  }
  const float icon_room = options.help.empty() ? 0 : 24;
  Rect row = take(ui.control_height());
  const float label_width = text_width(label) + icon_room + gap;
  const float usual = row.width - std::max(std::min(label_width, row.width * 0.55F), 108.0F);
  const Rect box = row.cut_right(width > 0 ? width : std::min(usual, row.width * 0.62F));
  const float shown = std::min(label_width, row.width) - icon_room - gap;
  ui.painter.text({row.x, row.centre().y}, label, {.colour = ui.theme.text, .max_width = shown});
  if (!options.help.empty()) {
    const Rect target = Rect(row).cut_left(std::max(shown + icon_room, ui.control_height()));
    if (help_button(ui, label, options.help, target, {row.x + shown + 14, row.centre().y})) {
      paragraph(ui, options.help, Tone::muted);
    }
  }
  return box;
}

void draw_box(Ui& ui, Rect rect, const ControlState& state) {
  const Theme& theme = ui.theme;
  const Colour edge = state.hovered ? theme.text : theme.outline;
  ui.painter.fill_rect(rect, state.enabled ? theme.page : theme.sunken, corner_radius);
  ui.painter.stroke_rect(rect, state.enabled ? edge : theme.line, corner_radius, 1);
}

Colour ink_of(const Ui& ui, const ControlState& state) {
  return state.enabled ? ui.theme.text : ui.theme.muted;
}

Vec pointer_position() { return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y}; }

} // namespace knn::inline ui

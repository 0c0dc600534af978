#include "ui/kit/buttons.hpp"

#include "ui/kit/control.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float icon_room = 25;
constexpr float side_padding = 11;

bool has_symbol(const Button& options) { return options.icon != Icon::none || options.marker; }

/// Draws the button's ground and edge, and returns the ink for what is on it.
Colour draw_ground(Ui& ui, Rect rect, const Button& options, const ControlState& state) {
  const Theme& theme = ui.theme;
  const float radius = options.look == Look::chip ? rect.height / 2 : corner_radius;
  const float press = state.held ? 0.14F : state.hovered ? 0.07F : 0;
  if (options.look == Look::primary && state.enabled) {
    ui.painter.fill_rect(rect, mix(theme.accent, theme.text, 2 * press), radius);
    return theme.on_accent;
  }
  if (options.selected.value_or(false)) {
    ui.painter.fill_rect(rect, mix(theme.accent_soft, theme.accent, press / 2), radius);
    ui.painter.stroke_rect(rect, theme.accent, radius, 1.5F);
    return options.look == Look::chip ? theme.text : theme.accent;
  }
  if (options.look != Look::quiet) {
    ui.painter.fill_rect(rect, mix(theme.page, theme.text, press), radius);
    ui.painter.stroke_rect(rect, mix(theme.line, theme.outline, state.enabled ? 0.4F : 0), radius,
                           1);
  } else if (press > 0) {
    ui.painter.fill_rect(rect, theme.text.faded(press), radius);
  }
  return state.enabled ? theme.text : mix(theme.outline, theme.surface, 0.2F);
}

void draw_face(Ui& ui, Rect rect, std::string_view label, const Button& options, Colour ink) {
  const float symbol = has_symbol(options) ? icon_room : 0;
  const float words = std::min(text_width(label), rect.width - symbol - gap);
  const float left = rect.centre().x - (symbol + words) / 2;
  const Vec symbol_at{options.icon_only ? rect.centre().x : left + 9, rect.centre().y};
  if (options.marker) {
    draw_marker(ui.painter, ui.theme, symbol_at, 6, *options.marker);
  } else {
    draw_icon(ui.painter, options.icon, symbol_at, ink, options.icon_only ? 20 : 18);
  }
  if (!options.icon_only) {
    ui.painter.text({left + symbol, rect.centre().y}, label, {.colour = ink, .max_width = words});
  }
}

ControlState add_button(Ui& ui, std::string_view role, std::string_view label,
                        const Button& options) {
  const Rect rect = options.at
                        ? *options.at
                        : take(ui.control_height()).cut_left(button_width(ui, label, options));
  ControlState state =
      add_control(ui, role, label, rect,
                  {.help = options.help, .disabled = options.disabled, .id = options.id});
  if (options.icon_only) {
    ui.twins[state.id].set("data-unlabelled", "");
  }
  const Colour ink = draw_ground(ui, rect, options, state);
  if (options.face) {
    options.face(rect, ink);
  } else {
    draw_face(ui, rect, label, options, ink);
  }
  return state;
}

void draw_switch(Ui& ui, Vec left, bool on, Colour colour) {
  const Rect track{left.x, left.y - 10, 34, 20};
  if (on) {
    ui.painter.fill_rect(track, colour, 10);
  } else {
    ui.painter.stroke_rect(track, colour, 10, 1);
  }
  ui.painter.fill_circle({left.x + (on ? 24 : 10), left.y}, on ? 7 : 6,
                         on ? ui.theme.on_accent : colour);
}

void draw_tick_box(Ui& ui, Vec left, bool on, Colour colour) {
  const Rect box{left.x, left.y - 10, 20, 20};
  ui.painter.fill_rect(box, on ? colour : ui.theme.page, 5);
  ui.painter.stroke_rect(box, colour, 5, 1);
  if (on) {
    draw_icon(ui.painter, Icon::check, box.centre(), ui.theme.on_accent, 18);
  }
}

bool flag_row(Ui& ui, std::string_view role, std::string_view label, bool on,
              const ControlOptions& options) {
  const bool is_switch = role == "switch";
  const bool explains = !options.help.empty() && !options.at;
  Rect row = options.at ? *options.at : take(ui.control_height());
  const Rect help = row.cut_right(explains ? ui.control_height() : 0);
  const ControlState state = add_control(ui, role, label, row, options);
  ui.twins[state.id].flag("aria-checked", on);

  const Colour idle = state.hovered ? ui.theme.text : ui.theme.outline;
  const Colour colour = on && state.enabled ? ui.theme.accent : idle;
  (is_switch ? draw_switch : draw_tick_box)(ui, {row.x, row.centre().y}, on, colour);
  row.cut_left(is_switch ? 44 : 30);
  ui.painter.text({row.x, row.centre().y}, label,
                  {.colour = ink_of(ui, state), .max_width = row.width});
  if (explains && help_button(ui, label, options.help, help, help.centre())) {
    paragraph(ui, options.help, Tone::muted);
  }
  return state.activated();
}

} // namespace

float button_width(const Ui& ui, std::string_view label, const Button& options) {
  const float content = std::ceil(text_width(label)) + (has_symbol(options) ? icon_room : 0);
  return std::max(options.icon_only ? 0 : content + 2 * side_padding, ui.control_height());
}

bool button(Ui& ui, std::string_view label, const Button& options) {
  const ControlState state = add_button(ui, options.radio ? "radio" : "button", label, options);
  if (options.selected) {
    ui.twins[state.id].flag(options.radio ? "aria-checked" : "aria-pressed", *options.selected);
  }
  return state.activated();
}

std::optional<std::size_t> menu_button(Ui& ui, std::string_view label,
                                       std::span<const Item> actions, const Button& options) {
  return add_button(ui, "menubutton", label, options).offer(ui, actions);
}

bool toggle(Ui& ui, std::string_view label, bool on, const ControlOptions& options) {
  return flag_row(ui, "switch", label, on, options);
}

bool checkbox(Ui& ui, std::string_view label, bool on, const ControlOptions& options) {
  return flag_row(ui, "checkbox", label, on, options);
}

bool fold(Ui& ui, std::string_view label, bool initially_open) {
  const Rect row = take(ui.control_height());
  const ControlState state = add_control(ui, "button", label, row.inset(-6, 0), {});
  double& open = ui.memory(state.id, initially_open ? 1 : 0);
  if (state.activated()) {
    open = 1 - open;
  }
  ui.twins[state.id].flag("aria-expanded", open != 0);
  if (state.hovered) {
    ui.painter.fill_rect(row.inset(-6, 0), ui.theme.sunken, corner_radius);
  }
  const float middle = row.centre().y;
  draw_icon(ui.painter, open != 0 ? Icon::down : Icon::right, {row.x + 6, middle}, ui.theme.muted,
            18);
  ui.painter.text({row.x + 21, middle}, label,
                  {.colour = ui.theme.text, .bold = open != 0, .max_width = row.width - 21});
  return open != 0;
}

std::vector<Item> items_of(std::span<const Choice> choices) {
  std::vector<Item> items;
  for (const Choice& choice : choices) {
    items.push_back({tr(choice.label), tr(choice.help)});
  }
  return items;
}

std::string lock_reason(const Ui& ui, PartName part) {
  return ui.scene().locks(part) ? tr("This is locked in this exercise.") : "";
}

} // namespace knn::inline ui

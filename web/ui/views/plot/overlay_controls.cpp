#include "ui/views/plot/overlay_controls.hpp"

#include "text/local_numbers.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"

#include <array>
#include <cmath>

namespace knn::inline ui {
namespace {

constexpr std::array overlay_keys{setting_key.shading, setting_key.voronoi, setting_key.truth,
                                  setting_key.resamples};
/// An exercise that hides all but this many overlays means them to be used.
constexpr std::size_t few_overlays = 2;
/// Enough lines to show their spread, and few enough to tell apart.
constexpr double usual_resamples = 12;

constexpr Icon::Path layers_icon = "12 3 21 8 12 13 3 8 12 3, 3 12 12 17 21 12, 3 16 12 21 21 16";
constexpr Icon::Path panes_icon = "3 5 10 5 10 19 3 19 3 5, 14 5 21 5 21 19 14 19 14 5";
constexpr float opener_padding = 9;
constexpr float icon_room = 24;
constexpr float arrow_room = 16;
constexpr float between_openers = 2;
constexpr float switch_room = 44;
constexpr float count_box = 48;
constexpr float between_items = 16;

/// Voronoi cells are offered at any k that can be changed, or few would ever find them.
std::vector<SettingKey> shown_overlays(const Ui& ui) {
  std::vector<SettingKey> keys;
  std::ranges::copy_if(overlay_keys, std::back_inserter(keys), [&](SettingKey key) {
    return setting_shown(ui, key) || (key == setting_key.voronoi && !ui.scene().hides(key) &&
                                      ui.scene().offers(setting_key.k));
  });
  return keys;
}

bool are_featured(const Ui& ui) {
  const auto hidden =
      std::ranges::count_if(overlay_keys, [&](SettingKey key) { return ui.scene().hides(key); });
  return overlay_keys.size() - static_cast<std::size_t>(hidden) <= few_overlays;
}

bool has_overlays_button(const Ui& ui) { return !are_featured(ui) && !shown_overlays(ui).empty(); }

float opener_width(const Ui& ui, std::string_view label, OpenerLook look) {
  if (look == OpenerLook::icon) {
    return ui.control_height();
  }
  return std::ceil(text_width(label)) + 2 * opener_padding + arrow_room +
         (look == OpenerLook::icon_and_name ? icon_room : 0);
}

struct OpenerFace {
  std::string label;
  Icon icon;
  /// What it opens is showing.
  bool lit = false;
};

ControlState opener(Ui& ui, std::string_view role, const OpenerFace& face, OpenerLook look,
                    Rect& row, const ControlOptions& options) {
  Rect rect = row.cut_left(opener_width(ui, face.label, look));
  row.cut_left(between_openers);
  ControlState state = add_control(ui, role, face.label, rect, options);
  if (face.lit || state.hovered) {
    ui.painter.fill_rect(rect, face.lit ? ui.theme.accent_soft : ui.theme.text.faded(0.07F),
                         corner_radius);
  }
  const Colour ink = face.lit && state.enabled ? ui.theme.accent : ink_of(ui, state);
  if (look == OpenerLook::icon) {
    ui.twins[state.id].set("data-unlabelled", "");
    draw_icon(ui.painter, face.icon, rect.centre(), ink);
    return state;
  }
  rect = rect.inset(opener_padding, 0);
  if (look == OpenerLook::icon_and_name) {
    draw_icon(ui.painter, face.icon, rect.cut_left(icon_room).centre() - Vec{3, 0}, ink, 18);
  }
  ui.painter.text({rect.x, rect.centre().y}, face.label, {.colour = ink});
  draw_icon(ui.painter, state.enabled ? Icon::down : Icon::lock,
            {rect.right() - 5, rect.centre().y}, ink, 14);
  return state;
}

void draw_comparisons(Ui& ui, Rect place, OpenerLook look) {
  const Setting& row = setting(setting_key.compare);
  const auto current = static_cast<std::size_t>(ui.scene().settings.compare);
  const ControlState state = opener(
      ui, "combobox", {tr(row.label), panes_icon, ui.scene().settings.compare != Compare::off},
      look, place, {.help = tr(row.help), .disabled = lock_reason(ui, row)});
  ui.twins[state.id].value = std::to_string(current);
  if (const auto picked = state.offer(ui, items_of(row.choices)); picked && picked != current) {
    ui.set(row, std::string(row.choices[*picked].key));
  }
}

/// Deals out places from left to right, and takes a new line off the top of the room as needed.
class Strip {
public:
  Strip(const Ui& ui, Rect& room, Rect first_line = {})
      : room_(room), height_(ui.control_height()), line_(first_line) {}

  Rect next(float width) {
    if (line_.width < width) {
      line_ = room_.cut_top(height_);
      room_.cut_top(4);
    }
    const Rect place = line_.cut_left(width);
    line_.cut_left(between_items);
    return place;
  }

private:
  Rect& room_;
  float height_;
  Rect line_;
};

float switch_width(const Setting& row) {
  return std::ceil(text_width(tr(row.label))) + switch_room;
}

ControlOptions options_for(const Ui& ui, const Setting& row, Rect place) {
  return {.help = tr(row.help), .disabled = lock_reason(ui, row), .at = place};
}

void draw_switch(Ui& ui, Strip& strip, SettingKey key) {
  const Setting& row = setting(key);
  const bool applies = row.applies(ui.scene().settings);
  const bool on = applies && std::get<bool>(row.get(ui.scene().settings));
  if (toggle(ui, tr(row.label), on, options_for(ui, row, strip.next(switch_width(row))))) {
    ui.gesture(false);
    if (ui.set(key, !on) && key == setting_key.voronoi && !applies) {
      ui.set(setting_key.k, 1.0);
    }
  }
}

void draw_resamples(Ui& ui, Strip& strip) {
  const Setting& row = setting(setting_key.resamples);
  const auto count = static_cast<double>(ui.scene().settings.resamples);
  Rect place = strip.next(switch_width(row) + gap + count_box);
  const Rect box = place.cut_right(count_box);
  if (toggle(ui, tr(row.label), count > 0, options_for(ui, row, place))) {
    ui.set(row, count > 0 ? 0 : usual_resamples);
  }
  if (const auto typed =
          number_field(ui, tr(row.label), count, options_for(ui, row, box), {&row})) {
    ui.set(row, *typed);
  }
}

void draw_values_of_k(Ui& ui, Rect place, float label_width) {
  const Setting& row = setting(setting_key.compare_k);
  const std::string label = tr(row.label);
  ui.painter.text({place.x, place.centre().y}, label, {.colour = ui.theme.text});
  place.cut_left(label_width);
  if (const auto typed =
          text_field(ui, label, with_local_marks(value_text(row.get(ui.scene().settings))),
                     options_for(ui, row, place))) {
    ui.set(row, typed_list(*typed));
  }
}

} // namespace

float OverlayControls::openers_width(const Ui& ui, OpenerLook look) {
  const auto width = [&](bool shown, const std::string& label) {
    return shown ? opener_width(ui, label, look) + between_openers : 0;
  };
  return width(has_overlays_button(ui), tr("Overlays")) +
         width(setting_shown(ui, setting_key.compare), tr(setting(setting_key.compare).label));
}

void OverlayControls::draw_openers(Ui& ui, Rect place, OpenerLook look) {
  if (has_overlays_button(ui)) {
    const ControlState state =
        opener(ui, "button", {tr("Overlays"), layers_icon, open_}, look, place,
               {.help = tr("Shows switches for what else can be drawn on the plot.")});
    open_ = open_ != state.activated();
    ui.twins[state.id].flag("aria-expanded", open_);
  }
  if (setting_shown(ui, setting_key.compare)) {
    draw_comparisons(ui, place, look);
  }
}

void OverlayControls::draw_switches(Ui& ui, Rect& room) const {
  Strip strip(ui, room);
  if (const auto keys = shown_overlays(ui); !keys.empty() && (open_ || are_featured(ui))) {
    const Group group(ui, tr("Overlays"));
    for (const SettingKey key : keys) {
      if (key == setting_key.resamples) {
        draw_resamples(ui, strip);
      } else {
        draw_switch(ui, strip, key);
      }
    }
  }
}

void draw_comparison_settings(Ui& ui, Rect& spare, Rect& room) {
  const bool has_list = setting_shown(ui, setting_key.compare_k);
  const bool has_veil = setting_shown(ui, setting_key.veil);
  const float veil = has_veil ? switch_width(setting(setting_key.veil)) + between_items : 0;
  const float label = std::ceil(text_width(tr(setting(setting_key.compare_k).label))) + gap;
  // The box narrows a little, if that leaves the veil's switch a place on the same line.
  const float list = has_list ? std::clamp(room.width - veil, label + 120, label + 170) : 0;
  const float needed = between_items + list + veil;
  Rect beside = (has_list || has_veil) && needed <= spare.width ? spare.cut_left(needed) : Rect{};
  beside.cut_left(between_items);
  Strip strip(ui, room, beside);
  if (has_list) {
    draw_values_of_k(ui, strip.next(list), label);
  }
  if (has_veil) {
    draw_switch(ui, strip, setting_key.veil);
  }
}

} // namespace knn::inline ui

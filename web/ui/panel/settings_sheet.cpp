#include "ui/panel/settings_sheet.hpp"

#include "ui/kit/choices.hpp"
#include "ui/kit/clip.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panel/chips.hpp"
#include "ui/panel/features.hpp"
#include "ui/panel/language_entry.hpp"
#include "ui/panel/scroller.hpp"
#include "ui/panel/tabs.hpp"
#include "ui/top_bar.hpp"

namespace knn::inline ui {
namespace {

constexpr float sheet_radius = 14;
constexpr float dataset_width = 190;

/// A card that rises from the foot of the panel.
void draw_card(Ui& ui, Rect rect) {
  const Clip clip(ui.painter, {rect.x, rect.y - 2 * gap, rect.width, rect.height + 2 * gap});
  rect.height += sheet_radius;
  for (int spread = 1; spread <= 10; ++spread) {
    ui.painter.fill_rect(rect.inset(static_cast<float>(-spread)),
                         rgb(0).faded(ui.theme.dark ? 0.05F : 0.014F), sheet_radius + spread);
  }
  ui.painter.fill_rect(rect, ui.theme.page, sheet_radius);
  ui.painter.stroke_rect(rect, mix(ui.theme.line, ui.theme.outline, 0.4F), sheet_radius, 1);
}

} // namespace

void SettingsSheet::begin(const Ui& ui) {
  rare_ = rare_settings(ui);
  if (wanted_ == Kind::settings ? rare_.sections.empty() : !has_feature_choices(ui.scene())) {
    wanted_.reset();
  }
  just_opened_ = std::exchange(open_, wanted_) != wanted_;
  // A chip that came or went in a drag would move the slider from under the pointer.
  if (!ui.workspace.session().in_gesture()) {
    departures_ = departures(ui.scene());
  }
}

std::string SettingsSheet::title_of(Kind kind) {
  return kind == Kind::settings ? tr("More settings") : tr("Features and axes");
}

void SettingsSheet::draw_opener(Ui& ui, Flow& flow, Kind kind) {
  const Theme& theme = ui.theme;
  const std::string title = title_of(kind);
  const Rect rect = flow.next(button_width(ui, title) - 2);
  const ControlState state = add_control(ui, "button", title, rect, {});
  const bool open = open_ == kind;
  openers_.at(static_cast<std::size_t>(kind)) = state.id;
  ui.twins[state.id].flag("aria-expanded", open);
  const Colour ground = open ? theme.accent_soft : theme.sunken;
  ui.painter.fill_rect(rect, mix(ground, theme.text, state.hovered ? 0.07F : 0), corner_radius);
  ui.painter.text(rect.centre(), title,
                  {.colour = open ? theme.accent : theme.text,
                   .align = Align::centre,
                   .max_width = rect.width});
  if (state.activated()) {
    wanted_ = open ? std::nullopt : std::optional(kind);
  }
}

bool SettingsSheet::draw_chips(Ui& ui, Flow& flow) {
  // Without a bar of tabs, the Scores tab is either in sight or not to be had.
  const bool reaches_scores = has_tab_bar(ui.scene()) && !ui.scene().hides(page_part.scores);
  bool opened_tab = false;
  for (const Departure& departure : departures_) {
    const auto section = rare_.section_of(departure.key);
    const bool in_panel = std::ranges::count(rare_.featured, departure.key) > 0;
    if (in_panel || (!section && !reaches_scores) || !draw_chip(ui, flow, departure)) {
      continue;
    }
    if (section) {
      wanted_ = Kind::settings;
      section_ = *section;
      sought_ = departure.key;
    } else {
      close();
      opened_tab = ui.set(setting_key.tab, std::string(page_part.scores.key));
    }
  }
  return opened_tab;
}

bool SettingsSheet::draw_row(Ui& ui, bool with_dataset_menu) {
  for (const SettingKey key : rare_.featured) {
    draw_setting(ui, key);
  }
  Flow flow(ui);
  // The chips come first, since a small screen may show only one line.
  const bool opened_tab = draw_chips(ui, flow);
  if (with_dataset_menu && setting_shown(ui, setting_key.dataset)) {
    dataset_menu(ui, flow.next(dataset_width));
  }
  if (!rare_.sections.empty()) {
    draw_opener(ui, flow, Kind::settings);
  }
  if (has_feature_choices(ui.scene())) {
    draw_opener(ui, flow, Kind::features);
  }
  return opened_tab;
}

void SettingsSheet::draw_header(Ui& ui, Rect rect, Kind kind, bool alone) {
  const std::string title = title_of(kind);
  const Rect cross = Rect(rect).cut_right(rect.height);
  const ControlState state = add_control(ui, "button", alone ? title : tr("Close {sheet}", title),
                                         alone ? rect : cross, {});
  ui.twins[state.id].set("data-escape", "");
  if (alone) {
    ui.twins[state.id].flag("aria-expanded", true);
  }
  ui.painter.text({rect.x, rect.centre().y}, title,
                  {.colour = ui.theme.text, .bold = true, .max_width = rect.width - cross.width});
  if (state.hovered) {
    ui.painter.fill_rect(cross, ui.theme.sunken, corner_radius);
  }
  draw_icon(ui.painter, Icon::close, cross.centre(), ui.theme.text, 18);
  if (just_opened_) {
    ui.twins.move_focus(state.id);
  }
  if (state.activated()) {
    close();
    ui.twins.move_focus(alone ? state.id : openers_.at(static_cast<std::size_t>(kind)));
  }
}

std::optional<float> SettingsSheet::draw_section(Ui& ui) {
  std::vector<Item> choices;
  choices.reserve(rare_.sections.size());
  for (const Section& section : rare_.sections) {
    choices.push_back({section.label});
  }
  section_ = std::min(section_, choices.size() - 1);
  if (choices.size() > 1) {
    section_ = segmented(ui, tr("Kind of setting"), choices, section_).value_or(section_);
  }
  std::optional<float> found;
  for (const SettingKey key : rare_.sections[section_].keys) {
    if (key == sought_) {
      found = column_edge().y;
    }
    draw_setting(ui, key);
  }
  if (rare_.section_of(setting_key.theme) == section_) {
    language_button(ui);
  }
  sought_.reset();
  return found;
}

void SettingsSheet::draw(Ui& ui, Rect rect, bool alone) {
  if (!open_) {
    return;
  }
  const Kind kind = *open_;
  if (!alone) {
    draw_card(ui, rect);
  }
  draw_header(
      ui, inside_margins(rect.cut_top(ui.control_height() + gap)).inset(0, gap / 2 - top_margin),
      kind, alone);
  const Scroller scroller(ui, title_of(kind), rect);
  const Clip clip(ui.painter, rect);
  const Rect content = inside_margins(scroller.content()).inset(0, 2 - top_margin);
  const Stack column(content);
  if (kind == Kind::features) {
    feature_choices(ui);
  } else if (const auto sought = draw_section(ui)) {
    // No further than it takes to show a slider whole.
    scroller.bring_to_top(*sought + 2 * ui.control_height() + gap - rect.height);
  }
  scroller.finish(content.y + column.height() + top_margin, rect);
}

} // namespace knn::inline ui

#include "ui/panel/side_panel.hpp"

#include "ui/kit/choices.hpp"
#include "ui/kit/clip.hpp"
#include "ui/panel/scroller.hpp"
#include "ui/stage/stage.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float least_tab_room = 240;
/// In less than this, an open sheet would leave nothing useful of the results.
constexpr float room_for_both = 540;

void draw_ground(Ui& ui, Rect panel, bool beside_plot) {
  ui.painter.fill_rect(panel, ui.theme.surface, 0);
  ui.painter.fill_rect(beside_plot ? panel.cut_left(1) : panel.cut_top(1), ui.theme.line, 0);
}

std::string panel_name() { return tr("Settings and results"); }

} // namespace

PanelNeeds SidePanel::begin(Ui& ui) {
  player_.advance(ui);
  sheet_.begin(ui);
  const bool has_tabs = !shown_tabs(ui.scene()).empty();
  if (!has_tabs && !has_settings(ui)) {
    return {.height = 0};
  }
  // What a tab holds changes as the pointer moves, and the plot must not move with it.
  return {.height = has_tabs || sheet_.is_open() ? std::nullopt : std::optional(height_),
          .in_sight = !has_tab_bar(ui.scene()) || sheet_.is_open()};
}

void SidePanel::draw_main(Ui& ui) {
  draw_main_settings(ui, [&](Rect at) { player_.draw_button(ui, at); });
}

void SidePanel::draw_sheet_alone(Ui& ui, Rect rect) {
  // The same twin as the scroller's, so that the button and the tabs keep the focus.
  Twin& twin = ui.twins.add("scroller", panel_name(), rect);
  twin.name = panel_name();
  const TwinId id = twin.id;
  const Group inside(ui, id);
  if (ui.twins.scroll_of(id) != Vec{}) {
    ui.twins.scroll_to(id, {});
  }
  const Rect bar = rect.cut_bottom(has_tab_bar(ui.scene()) ? tab_bar_height(ui) : 0);
  sheet_.draw(ui, rect, true);
  if (bar.height > 0 && Tabs::draw_bar(ui, bar, true)) {
    sheet_.close();
    reveals_tab_ = true;
  }
}

Rect SidePanel::draw_tabs(Ui& ui, const Scroller& scroller, Rect rect) {
  if (!has_tab_bar(ui.scene())) {
    if (!shown_tabs(ui.scene()).empty() && column_edge().y > scroller.content().y + top_margin) {
      divider(ui);
    }
    tabs_.draw_open(ui);
    return rect;
  }
  // The bar goes with the content as far as either edge, and stays there.
  const Rect place = take(tab_bar_height(ui));
  const float lowest = std::max(rect.bottom() - place.height, rect.y);
  const Rect bar{rect.x, std::clamp(place.y, rect.y, lowest), rect.width, place.height};
  ui.twins[scroller.id()].set("data-sticky", "");
  reveals_tab_ = Tabs::draw_bar(ui, bar, place.y > lowest) || reveals_tab_;
  // A tab that opens out of sight would seem to do nothing.
  if (std::exchange(reveals_tab_, false) &&
      (place.y < rect.y || rect.bottom() - place.y < least_tab_room)) {
    scroller.bring_to_top(place.y);
  }
  space(4);
  const Clip clip(ui.painter, Rect(rect).cut_bottom(rect.bottom() - bar.bottom()));
  tabs_.draw_open(ui);
  rect.cut_top(place.y <= rect.y ? bar.height : 0);
  rect.cut_bottom(place.y > lowest ? bar.height : 0);
  return rect;
}

void SidePanel::draw(Ui& ui, PageLayout layout, bool with_dataset_menu, const DrawStage& draw_stage,
                     const std::function<void()>& draw_last) {
  Rect& panel = layout.panel;
  TwinId stage_twin = 0;
  if (!layout.plot_scrolls) {
    stage_twin = StageArea::add_twin(ui, layout.plot);
    draw_ground(ui, panel, panel.x > layout.plot.x);
  }
  if (layout.pins_settings) {
    const Stack column(inside_margins(panel));
    draw_main(ui);
    panel.cut_top(column.height() > 0 ? column.height() + top_margin : 0);
  }
  if (sheet_.is_open() && panel.height < room_for_both) {
    draw_sheet_alone(ui, panel);
    draw_stage(stage_twin, layout.plot, layout.plot);
    return;
  }
  const Rect sheet = panel.cut_bottom(sheet_.is_open() ? std::min(panel.height - 250, 400.0F) : 0);
  {
    const Scroller scroller(ui, panel_name(), panel);
    Rect content = scroller.content();
    // Another step of a lesson brings other controls, and another table its own chips.
    if (hidden_ != ui.scene().hide || data_name_ != ui.scene().data.name) {
      hidden_ = ui.scene().hide;
      data_name_ = ui.scene().data.name;
      scroller.bring_to_top(content.y);
    }
    if (layout.plot_scrolls) {
      layout.plot.y = content.y;
      content.y = layout.plot.bottom();
      stage_twin = StageArea::add_twin(ui, layout.plot);
      draw_ground(ui, Rect(panel).cut_bottom(panel.bottom() - content.y), false);
    }
    const Stack column(inside_margins(content));
    {
      const Clip clip(ui.painter, panel);
      if (!layout.pins_settings) {
        draw_main(ui);
      }
      reveals_tab_ = sheet_.draw_row(ui, with_dataset_menu) || reveals_tab_;
    }
    if (draw_stage(stage_twin, layout.plot, layout.plot_scrolls ? panel : layout.plot) &&
        layout.plot_scrolls) {
      scroller.bring_to_top(layout.plot.y);
    }
    const Clip clip(ui.painter, panel);
    const Rect open = draw_tabs(ui, scroller, panel);
    draw_last();
    const float height = std::ceil(column.height()) + 2 * top_margin;
    if (std::exchange(height_, height) != height && shown_tabs(ui.scene()).empty()) {
      ui.animate();
    }
    scroller.finish(content.y + height, open);
  }
  sheet_.draw(ui, sheet, false);
}

} // namespace knn::inline ui

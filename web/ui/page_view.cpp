#include "ui/page_view.hpp"

#include "ui/kit/layout.hpp"
#include "ui/panel/settings_panel.hpp"
#include "ui/top_bar.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float panel_margin = 16;
constexpr float narrow_panel_margin = 12;
constexpr float top_margin = 10;
constexpr float least_tab_room = 240;

class Clip {
public:
  Clip(Painter& painter, Rect rect) : painter_(painter) { painter_.push_clip(rect); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
  ~Clip() { painter_.pop_clip(); }

private:
  Painter& painter_;
};

/// Many browsers show no scroll bar until one scrolls, so a shadow tells that there is more.
void shade_cut_edge(Ui& ui, Rect panel, Rect (Rect::*cut)(float)) {
  for (int i = 10; i > 0; --i) {
    ui.painter.fill_rect((panel.*cut)(1), rgb(0).faded((ui.theme.dark ? 0.005F : 0.0013F) * i * i),
                         0);
  }
}

Rect inside_margins(Rect panel) {
  return panel.inset(panel.width < 320 ? narrow_panel_margin : panel_margin, top_margin);
}

void draw_ground(Ui& ui, Rect panel, bool beside_plot) {
  ui.painter.fill_rect(panel, ui.theme.surface, 0);
  ui.painter.fill_rect(beside_plot ? panel.cut_left(1) : panel.cut_top(1), ui.theme.line, 0);
}

/// Returns the height that they took.
float draw_pinned_settings(Ui& ui, Rect panel) {
  const Stack column(inside_margins(panel));
  draw_main_settings(ui);
  return column.height() > 0 ? column.height() + top_margin + gap / 2 : 0;
}

/// `bottom` is where the content ends on the screen.
void finish_scroller(Ui& ui, TwinId id, float scrolled, float bottom) {
  Twin& twin = ui.twins[id];
  const Rect rect = twin.rect;
  twin.name = tr("Settings and results");
  twin.scroll = {0, scrolled};
  // Content that shrinks leaves blank room, so that the browser does not scroll it from under one.
  constexpr float least_in_sight = 100;
  const float height = bottom + scrolled - rect.y;
  const float kept = std::min(ui.twins.scroll_of(id).y, height - least_in_sight) + rect.height;
  twin.content = {0, std::floor(std::max(height, kept))};
  if (bottom > rect.bottom() + panel_margin) {
    shade_cut_edge(ui, rect, &Rect::cut_bottom);
  }
  if (scrolled > gap) {
    shade_cut_edge(ui, rect, &Rect::cut_top);
  }
}

} // namespace

void PageView::draw(Ui& ui, Rect window) {
  for (const Input& shortcut : ui.twins.take_inputs(0)) {
    travel(ui, shortcut.text == "undo");
  }
  const bool has_tabs = !shown_tabs(ui.scene()).empty();
  const bool has_panel = has_tabs || has_settings(ui);
  const bool has_dataset_menu = draw_top_bar(ui, window.cut_top(top_bar_height(ui)), !has_panel);
  // What a tab holds changes as the pointer moves, and the plot must not move with it.
  const float last_height = panel_height_;
  const PageLayout layout =
      layout_for(window, has_tabs ? std::nullopt : std::optional(has_panel ? last_height : 0));
  if (has_panel) {
    draw_body(ui, layout, !has_dataset_menu);
  } else {
    draw_plot(ui, StageArea::add_twin(ui, layout.plot), layout.plot, layout.plot);
  }
  if (!has_tabs && panel_height_ != last_height) {
    ui.animate();
  }
  progress_.draw(ui, layout.plot_scrolls ? window : layout.plot);
}

// The settings come before the plot, and the tabs after it, so that each shows in the same frame
// what was done in the one before. Twins are added in the order in which they are read.
void PageView::draw_body(Ui& ui, PageLayout layout, bool with_dataset_menu) {
  TwinId plot_twin = layout.plot_scrolls ? 0 : StageArea::add_twin(ui, layout.plot);
  if (!layout.plot_scrolls) {
    draw_ground(ui, layout.panel, layout.panel.x > layout.plot.x);
  }
  if (layout.pins_settings) {
    layout.panel.cut_top(draw_pinned_settings(ui, layout.panel));
  }
  const TwinId panel_twin = ui.twins.add("scroller", "panel", layout.panel).id;
  const float scrolled = ui.twins.scroll_of(panel_twin).y;
  const Group inside(ui, panel_twin);
  Rect content = layout.panel;
  content.y -= scrolled;
  if (layout.plot_scrolls) {
    layout.plot.y = content.y;
    content.y = layout.plot.bottom();
    plot_twin = StageArea::add_twin(ui, layout.plot);
    draw_ground(ui, Rect(layout.panel).cut_bottom(layout.panel.bottom() - content.y), false);
  }

  const Stack column(inside_margins(content));
  {
    const Clip clip(ui.painter, layout.panel);
    if (!layout.pins_settings) {
      draw_main_settings(ui);
    }
    draw_other_settings(ui, with_dataset_menu);
  }
  draw_plot(ui, plot_twin, layout.plot, layout.plot_scrolls ? layout.panel : layout.plot);
  const Clip clip(ui.painter, layout.panel);
  const float tabs_top = content.y + top_margin + column.height();
  // A tab that opens out of sight would seem to do nothing.
  if (tabs_.draw(ui) && layout.panel.bottom() - tabs_top < least_tab_room) {
    ui.twins.scroll_to(panel_twin, {0, std::floor(scrolled + tabs_top + gap - layout.panel.y)});
  }
  panel_height_ = std::ceil(column.height()) + 2 * top_margin + gap;
  finish_scroller(ui, panel_twin, scrolled, content.y + panel_height_);
}

void PageView::draw_plot(Ui& ui, TwinId twin, Rect rect, Rect in_sight) {
  ui.workspace.refresh(ui.budget);
  const Group inside(ui, twin);
  const Clip clip(ui.painter, in_sight);
  const Stack column(rect);
  stage_.draw(ui, rect);
}

} // namespace knn::inline ui

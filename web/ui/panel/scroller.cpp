#include "ui/panel/scroller.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

/// Many browsers show no scroll bar until one scrolls, so a shadow tells that there is more.
void shade_cut_edge(Ui& ui, Rect panel, Rect (Rect::*cut)(float)) {
  for (int i = 10; i > 0; --i) {
    ui.painter.fill_rect((panel.*cut)(1), rgb(0).faded((ui.theme.dark ? 0.005F : 0.0013F) * i * i),
                         0);
  }
}

} // namespace

Scroller::Scroller(Ui& ui, std::string name, Rect rect)
    : ui_(ui), inside_(ui, ui.twins.add("scroller", name, rect).id), rect_(rect),
      scrolled_(ui.twins.scroll_of(id()).y) {
  ui.twins[id()].name = std::move(name);
  ui.twins[id()].scroll = {0, scrolled_};
}

void Scroller::bring_to_top(float y) const {
  ui_.twins.scroll_to(id(), {0, std::max(std::floor(y - content().y), 0.0F)});
  ui_.animate();
}

void Scroller::finish(float bottom, Rect open) const {
  // Content that shrinks leaves blank room, so that the browser does not scroll it from under one.
  constexpr float least_in_sight = 100;
  const float height = bottom - content().y;
  const float kept = std::min(ui_.twins.scroll_of(id()).y, height - least_in_sight) + rect_.height;
  ui_.twins[id()].content = {0, std::floor(std::max(height, kept))};
  if (bottom > rect_.bottom() + 2 * gap) {
    shade_cut_edge(ui_, open, &Rect::cut_bottom);
  }
  if (scrolled_ > gap) {
    shade_cut_edge(ui_, open, &Rect::cut_top);
  }
}

Rect column_edge() {
  const Rect edge = take(0);
  space(-gap);
  return edge;
}

Rect inside_margins(Rect panel) { return panel.inset(panel.width < 320 ? 12 : 16, top_margin); }

} // namespace knn::inline ui

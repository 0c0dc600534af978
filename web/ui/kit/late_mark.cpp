#include "ui/kit/late_mark.hpp"

#include "ui/kit/measure.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

namespace knn::inline ui {
namespace {

/// What is not scrolled out of sight, so that the label is seen.
Rect part_in_sight(Rect rect) {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const float top = std::max(rect.y, list.GetClipRectMin().y);
  const float bottom = std::min(rect.bottom(), list.GetClipRectMax().y);
  return {rect.x, top, rect.width, std::max(bottom - top, 0.0F)};
}

} // namespace

void draw_late_mark(Painter& painter, const Theme& theme, Rect rect, Colour ground) {
  const std::string label = tr("Out of date");
  painter.fill_rect(rect, ground.faded(0.66F), 0);
  const Vec size{text_width(label, true) + 3 * gap, line_height + gap};
  const Rect tag{rect.centre().x - size.x / 2, rect.centre().y - size.y / 2, size.x, size.y};
  painter.fill_rect(tag, theme.warning_soft, corner_radius);
  painter.stroke_rect(tag, theme.warning, corner_radius, 1);
  painter.text(tag.centre(), label,
               {.colour = theme.warning, .align = Align::centre, .bold = true});
}

void LateMark::begin(Ui& ui) const {
  if (freshness_ == Freshness::late) {
    ui.twins.add("note", "late", {rect_.x, rect_.y, rect_.width, 1}).name =
        tr("Out of date: this shows an earlier scene.");
  }
}

void LateMark::end(Ui& ui, Rect rect, Colour ground) {
  rect_ = rect;
  const bool was_late = std::exchange(freshness_, ui.workspace.take_freshness()) == Freshness::late;
  const bool is_late = freshness_ == Freshness::late;
  if (is_late != was_late) {
    ui.animate();
  }
  if (const Rect seen = part_in_sight(rect); is_late && seen.height > 0) {
    draw_late_mark(ui.painter, ui.theme, seen, ground);
  }
}

} // namespace knn::inline ui

#include "ui/kit/layout.hpp"

#include <imgui_internal.h>

namespace knn::inline ui {
namespace {

/// The top of what is left of the column.
Rect cursor() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const ImVec2 at = window.DC.CursorPos;
  return {at.x, at.y, window.WorkRect.Max.x - at.x, 0};
}

void move_cursor(Rect to) {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  window.DC.CursorPos = {ImFloor(to.x), ImFloor(to.y)};
  window.DC.Indent.x = ImFloor(to.x) - window.Pos.x;
  window.WorkRect.Max.x = to.right();
}

} // namespace

float column_width() { return cursor().width; }

Rect take(float height) {
  Rect strip = cursor();
  strip.height = height;
  // Whole steps: Dear ImGui truncates its cursor, which rounds the other way above the window.
  ImGui::ItemSize({strip.width, ImCeil(height)});
  return strip;
}

void space(float height) { ImGui::GetCurrentWindow()->DC.CursorPos.y += ImFloor(height); }

void divider(Ui& ui) { ui.painter.fill_rect(take(1), ui.theme.line, 0); }

bool in_sight(Rect rect) {
  return ImGui::IsRectVisible({rect.x, rect.y}, {rect.right(), rect.bottom()});
}

Stack::Stack(Rect rect) : top_(ImFloor(rect.y)), outer_(cursor()) { move_cursor(rect); }
Stack::~Stack() { move_cursor(outer_); }
float Stack::height() const { return std::max(cursor().y - top_ - gap, 0.0F); }

Rect Flow::next(float width) {
  if (line_.width < std::min(width, column_width())) {
    line_ = take(height_);
  }
  const Rect piece = line_.cut_left(width);
  line_.cut_left(gap);
  return piece;
}

Group::Group(Ui& ui, std::string_view name, std::string_view role)
    : Group(ui, ui.twins.add(role, name, {}).id) {
  twins_[id_].name = name;
}

} // namespace knn::inline ui

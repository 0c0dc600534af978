#include "ui/stage/magnifier.hpp"

#include "ui/kit/control.hpp"

#include <imgui.h>

namespace knn::inline ui {
namespace {

/// Glyphs are baked, and edges snapped and faded, for the density at which they will be seen.
void adopt_units(Ui& ui, float pixel_ratio, Vec pointer) {
  ui.pixel_ratio = pixel_ratio;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplayFramebufferScale = {pixel_ratio, pixel_ratio};
  io.MousePos = {pointer.x, pointer.y};
  ImGui::GetWindowDrawList()->_FringeScale = 1 / pixel_ratio;
}

} // namespace

Magnifier::Magnifier(Ui& ui, Rect rect, float zoom)
    : ui_(ui), zoom_(zoom),
      room_{rect.x / zoom, rect.y / zoom, rect.width / zoom, rect.height / zoom},
      pixel_ratio_(ui.pixel_ratio), pointer_(pointer_position()) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ui.painter.push_clip(rect);
  const ImVec2 from = list.GetClipRectMin();
  const ImVec2 to = list.GetClipRectMax();
  ImGui::PushClipRect({from.x / zoom, from.y / zoom}, {to.x / zoom, to.y / zoom}, false);
  first_vertex_ = list.VtxBuffer.Size;
  first_command_ = list.CmdBuffer.Size - 1;
  adopt_units(ui, pixel_ratio_ * zoom, pointer_ * (1 / zoom));
  ui.twins.begin_zoom(zoom);
}

Magnifier::~Magnifier() {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int i = first_vertex_; i < list.VtxBuffer.Size; ++i) {
    ImVec2& corner = list.VtxBuffer[i].pos;
    corner = {corner.x * zoom_, corner.y * zoom_};
  }
  for (int i = first_command_; i < list.CmdBuffer.Size; ++i) {
    ImVec4& clip = list.CmdBuffer[i].ClipRect;
    clip = {clip.x * zoom_, clip.y * zoom_, clip.z * zoom_, clip.w * zoom_};
  }
  ui_.twins.end_zoom();
  adopt_units(ui_, pixel_ratio_, pointer_);
  ImGui::PopClipRect();
  ui_.painter.pop_clip();
}

} // namespace knn::inline ui

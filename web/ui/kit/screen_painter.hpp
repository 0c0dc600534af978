// The painter that draws into Dear ImGui's current window. Upright edges land on device pixels.
#pragma once

#include "ui/kit/painter.hpp"

namespace knn::inline ui {

class ScreenPainter final : public Painter {
public:
  void polyline(std::span<const Vec> points, Colour colour, float width, bool closed) override;
  void fill_polygon(std::span<const Vec> corners, Colour colour) override;
  void fill_rect(Rect rect, Colour colour, float radius) override;
  void stroke_rect(Rect rect, Colour colour, float radius, float width) override;
  void fill_circle(Vec centre, float radius, Colour colour) override;
  void stroke_circle(Vec centre, float radius, Colour colour, float width) override;
  void pixels(Rect rect, std::span<const Colour> colours, std::size_t width) override;
  void text(Vec at, std::string_view text, const TextStyle& style) override;
  void push_clip(Rect rect) override;
  void pop_clip() override;
};

} // namespace knn::inline ui

// A painter that writes SVG elements.
#pragma once

#include "ui/kit/painter.hpp"

#include <string>
#include <utility>

namespace knn::inline ui {

class SvgPainter final : public Painter {
public:
  /// Documents that are to share a file need different `id_prefix`es.
  explicit SvgPainter(std::string id_prefix = "part") : id_prefix_(std::move(id_prefix)) {}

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

  /// Rectangles that meet without seams. With `striped`, they are hatched instead of filled.
  void fill_tiles(std::span<const Rect> tiles, Colour colour, bool striped = false);
  /// `address` is a data URL.
  void image(Rect rect, std::string_view address);

  /// The whole file, showing `page` on a ground of `colour`.
  std::string document(Rect page, Colour colour, std::string_view description) const;

private:
  std::string fresh_id();

  std::string id_prefix_;
  std::string body_;
  int ids_ = 0;
};

/// Documents of `SvgPainter` as one, from left to right on a ground of `colour`. Empty for none.
std::string side_by_side(std::span<const std::string> documents, Colour colour);

} // namespace knn::inline ui

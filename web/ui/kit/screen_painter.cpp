#include "ui/kit/screen_painter.hpp"

#include "platform/browser_text.hpp"
#include "ui/kit/fitted_text.hpp"
#include "ui/kit/fonts.hpp"
#include "ui/kit/images.hpp"
#include "ui/kit/measure.hpp"

#include <imgui.h>

#include <cmath>
#include <utility>
#include <vector>

namespace knn::inline ui {
namespace {

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }
float ratio() { return ImGui::GetIO().DisplayFramebufferScale.x; }
float snapped(float position) { return std::round(position * ratio()) / ratio(); }
float whole_pixels(float width) {
  return std::max(std::floor(width * ratio() + 0.25F), 1.0F) / ratio();
}
ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }
ImVec2 first_corner(Rect rect) { return {snapped(rect.x), snapped(rect.y)}; }
ImVec2 last_corner(Rect rect) { return {snapped(rect.right()), snapped(rect.bottom())}; }

void trace(std::span<const Vec> points) {
  for (const Vec point : points) {
    list().PathLineToMergeDuplicate({point.x, point.y});
  }
}

/// Both of these draw from the origin rightwards, with the middle of the line at y = 0.
void draw_with_font(std::string_view text, const TextStyle& style) {
  const SizedFont sized = sized_font(style.bold, style.size);
  const int first = list().VtxBuffer.Size;
  sized.font->RenderText(&list(), sized.size, {0, 0}, packed(style.colour),
                         {-1e4F, -1e4F, 1e4F, 1e4F}, text.data(), text.data() + text.size());
  if (first == list().VtxBuffer.Size) {
    return;
  }
  const float top = list().VtxBuffer[first].pos.y;
  const float shift = snapped(top - sized.size / 2) - top;
  for (int i = first; i < list().VtxBuffer.Size; ++i) {
    list().VtxBuffer[i].pos.y += shift;
  }
}

void draw_with_browser(std::string_view text, const TextStyle& style) {
  const TextImage& image =
      browser_text_image(text, style.bold, style.size * ratio(), hex_text(style.colour));
  const float pixel = 1 / ratio();
  list().AddImage(image.texture.name(), {-image.margin * pixel, -image.height * pixel / 2},
                  {(image.width - image.margin) * pixel, image.height * pixel / 2}, {0, 0}, {1, 1},
                  IM_COL32(255, 255, 255, style.colour.a));
}

} // namespace

void ScreenPainter::polyline(std::span<const Vec> points, Colour colour, float width, bool closed) {
  if (points.size() == 2 && width == 1 &&
      (points[0].x == points[1].x || points[0].y == points[1].y)) {
    const float thin = whole_pixels(width);
    const auto [left, right] = std::minmax(points[0].x, points[1].x);
    const auto [top, bottom] = std::minmax(points[0].y, points[1].y);
    fill_rect(left == right ? Rect{snapped(left - thin / 2), top, thin, bottom - top}
                            : Rect{left, snapped(top - thin / 2), right - left, thin},
              colour, 0);
    return;
  }
  trace(points);
  list().PathStroke(packed(colour), closed ? ImDrawFlags_Closed : ImDrawFlags_None, width);
}

void ScreenPainter::fill_polygon(std::span<const Vec> corners, Colour colour) {
  trace(corners);
  list().PathFillConcave(packed(colour));
}

void ScreenPainter::fill_rect(Rect rect, Colour colour, float radius) {
  if (rect.width > 0 && rect.height > 0) {
    list().AddRectFilled(first_corner(rect), last_corner(rect), packed(colour), radius);
  }
}

void ScreenPainter::stroke_rect(Rect rect, Colour colour, float radius, float width) {
  const float half = whole_pixels(width) / 2;
  const ImVec2 from = first_corner(rect);
  const ImVec2 to = last_corner(rect);
  list().PathRect({from.x + half, from.y + half}, {to.x - half, to.y - half}, radius - half);
  list().PathStroke(packed(colour), ImDrawFlags_Closed, 2 * half);
}

void ScreenPainter::fill_circle(Vec centre, float radius, Colour colour) {
  list().AddCircleFilled({centre.x, centre.y}, radius, packed(colour));
}

void ScreenPainter::stroke_circle(Vec centre, float radius, Colour colour, float width) {
  // Dear ImGui takes half a pixel off the radius.
  list().AddCircle({centre.x, centre.y}, radius + 0.5F, packed(colour), 0, width);
}

void ScreenPainter::pixels(Rect rect, std::span<const Colour> colours, std::size_t width) {
  if (rect.bottom() < list().GetClipRectMin().y || rect.y > list().GetClipRectMax().y) {
    return;
  }
  // The first image of each frame gets the first texture, and so on, so most need no upload.
  struct Uploaded {
    Texture texture;
    std::vector<Colour> colours;
    std::size_t width = 0;
  };
  static std::vector<Uploaded> images;
  static std::size_t used = 0;
  static int frame = 0;
  if (std::exchange(frame, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) {
    used = 0;
  }
  Uploaded& image = used < images.size() ? images[used] : images.emplace_back();
  ++used;
  if (!image.texture.ready() || image.width != width ||
      !std::ranges::equal(image.colours, colours)) {
    image.colours.assign(colours.begin(), colours.end());
    image.width = width;
    image.texture.upload(static_cast<int>(width), static_cast<int>(colours.size() / width),
                         colours.data(), Texture::Filter::nearest);
  }
  draw_texture(image.texture, rect);
}

void ScreenPainter::text(Vec at, std::string_view text, const TextStyle& wanted) {
  const bool out_of_sight = at.y + wanted.size < list().GetClipRectMin().y ||
                            at.y - wanted.size > list().GetClipRectMax().y;
  if (text.empty() || (out_of_sight && !wanted.upwards)) {
    return;
  }
  const TextStyle style = fitted_style(text, wanted);
  const float widest = style.max_width > 0 ? style.max_width : ImGui::GetIO().DisplaySize.x * 2;
  const std::string shown = elided(text, widest, style.bold, style.size);
  const float before = style.align == Align::left ? 0
                                                  : text_width(shown, style.bold, style.size) /
                                                        (style.align == Align::centre ? 2 : 1);
  const int first = list().VtxBuffer.Size;
  (font_covers(shown) ? draw_with_font : draw_with_browser)(shown, style);

  const Vec start = style.upwards ? Vec{at.x, at.y + before} : Vec{at.x - before, at.y};
  const Vec origin{snapped(start.x), snapped(start.y)};
  for (int i = first; i < list().VtxBuffer.Size; ++i) {
    ImVec2& corner = list().VtxBuffer[i].pos;
    corner = style.upwards ? ImVec2{origin.x + corner.y, origin.y - corner.x}
                           : ImVec2{origin.x + corner.x, origin.y + corner.y};
  }
}

void ScreenPainter::push_clip(Rect rect) {
  // The renderer truncates to pixels. This keeps rounding errors from costing a whole one.
  const float nudge = 0.002F;
  const ImVec2 from = first_corner(rect);
  const ImVec2 to = last_corner(rect);
  ImGui::PushClipRect({from.x + nudge, from.y - 2 * nudge}, {to.x + 2 * nudge, to.y - nudge}, true);
}

void ScreenPainter::pop_clip() { ImGui::PopClipRect(); }

void draw_texture(const Texture& texture, Rect rect) {
  if (texture.ready()) {
    list().AddImage(texture.name(), first_corner(rect), last_corner(rect));
  }
}

} // namespace knn::inline ui

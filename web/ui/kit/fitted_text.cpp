#include "ui/kit/fitted_text.hpp"

#include "text/language.hpp"
#include "ui/kit/measure.hpp"

#include <algorithm>

namespace knn::inline ui {
namespace {

/// Whole sizes only, since each is baked into the font's texture.
constexpr int least_size = 11;
/// Small type is set closer, in ems.
constexpr float small_leading = 1.2F;

std::size_t lines_in(Rect place, float pitch) {
  return static_cast<std::size_t>(place.height / pitch + 0.1F);
}

bool fits(std::string_view text, const TextStyle& style, float size) {
  return text_width(text, style.bold, size) <= style.max_width + 0.75F;
}

std::vector<std::string_view> wrapped_at_size(std::string_view text, float width, float size,
                                              bool bold = false) {
  // A browser rounds the widths of small letters, so they do not scale with the size.
  const float scale = text_width(text, bold) / std::max(text_width(text, bold, size), 1.0F);
  return wrapped(text, 0.98F * width * scale, bold);
}

} // namespace

TextStyle fitted_style(std::string_view text, TextStyle style) {
  if (style.max_width <= 0 || !is_translating()) {
    return style;
  }
  if (fits(text, style, style.size) || !fits(text, style, least_size)) {
    return style;
  }
  int size = static_cast<int>(style.size);
  while (!fits(text, style, static_cast<float>(size))) {
    --size;
  }
  style.size = static_cast<float>(size);
  return style;
}

void draw_fitted_label(Painter& painter, Vec at, std::string_view text, TextStyle style) {
  if (is_translating() && style.max_width > 0 && !fits(text, style, least_size)) {
    const auto lines = wrapped_at_size(text, style.max_width, least_size, style.bold);
    if (lines.size() > 1) {
      constexpr Vec half_pitch{0, least_size * small_leading / 2};
      style.size = least_size;
      painter.text(at - half_pitch, lines[0], style);
      text.remove_prefix(static_cast<std::size_t>(lines[1].data() - text.data()));
      at = at + half_pitch;
    }
  }
  painter.text(at, text, style);
}

void draw_text_block(Painter& painter, Rect place, float width, std::string_view text,
                     Colour colour, bool centred) {
  float size = text_size;
  float pitch = line_height;
  auto lines = wrapped(text, width);
  while (is_translating() && lines.size() > lines_in(place, pitch) && size > least_size) {
    pitch = --size * small_leading;
    lines = wrapped_at_size(text, width, size);
  }
  const std::size_t count = std::min(lines.size(), lines_in(place, pitch));
  float y = centred ? place.centre().y - pitch * (static_cast<float>(count) - 1) / 2
                    : place.y + pitch / 2;
  for (std::size_t line = 0; line < count; ++line, y += pitch) {
    const auto start = static_cast<std::size_t>(lines[line].data() - text.data());
    const std::string_view rest = text.substr(start, text.find('\n', start) - start);
    painter.text({place.x, y}, line + 1 < count ? lines[line] : rest,
                 {.colour = colour, .size = size, .max_width = place.width + 1});
  }
}

} // namespace knn::inline ui

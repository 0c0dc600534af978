// The page's colours and sizes. The shell's CSS takes its colours from here too.
#pragma once

#include <cstdint>
#include <string>

namespace knn::inline ui {

/// sRGB, not premultiplied.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// With its opacity multiplied by `opacity`, 0 to 1.
  Colour faded(float opacity) const;
  bool operator==(const Colour&) const = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex)};
}
/// `from` at share 0, `to` at share 1.
Colour mix(Colour from, Colour to, float share);
/// "#rrggbb", without the opacity.
std::string hex_text(Colour colour);

/// No text is smaller.
inline constexpr float text_size = 15;
inline constexpr float line_height = 21;
/// Between neighbouring controls.
inline constexpr float gap = 8;
inline constexpr float corner_radius = 8;

/// Every text colour has a contrast of 4.5 on every ground, and `outline` has 3.
struct Theme {
  bool dark = false;
  /// Grounds: behind the plot, of the bar and the panel, and of wells and hovered things.
  Colour page, surface, sunken;
  Colour text, muted;
  /// Dividers and grids; the edges of controls and axes.
  Colour line, outline;
  /// `accent` also serves as text, `on_accent` is text on it, `accent_soft` a selected ground.
  Colour accent, on_accent, accent_soft;
  Colour good, bad, warning, warning_soft;
};

const Theme& light_theme();
const Theme& dark_theme();

} // namespace knn::inline ui

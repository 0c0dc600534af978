// Colours as they lie in a texture, and parts of an image.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace knn::inline plot {

/// Red in the lowest byte, then green, blue and opacity.
using Pixel = std::uint32_t;

/// `amount` runs from 0 (all `from`) to 256 (all `to`).
constexpr Pixel mix_pixels(Pixel from, Pixel to, std::uint32_t amount) {
  constexpr Pixel even = 0x00FF00FF;
  const Pixel low = ((from & even) * (256 - amount) + (to & even) * amount) >> 8U;
  const Pixel high = ((from >> 8U) & even) * (256 - amount) + ((to >> 8U) & even) * amount;
  return (low & even) | (high & ~even);
}

/// The colour of a regression value, from 0 for the lowest to 1 for the highest. Lightness rises
/// all the way, so that it reads without colour vision too.
Pixel ramp_pixel(double share);

/// Columns and rows of an image, counted from its top left. The ends are not included.
struct PixelRect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool empty() const { return right <= left || bottom <= top; }
  int width() const { return right - left; }
  int height() const { return bottom - top; }
  std::size_t size() const {
    return empty() ? 0 : static_cast<std::size_t>(width()) * static_cast<std::size_t>(height());
  }
  PixelRect grown(int by) const {
    return empty() ? *this : PixelRect{left - by, top - by, right + by, bottom + by};
  }
  PixelRect within(const PixelRect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  PixelRect joined(const PixelRect& other) const {
    if (empty() || other.empty()) {
      return empty() ? other : *this;
    }
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  bool operator==(const PixelRect&) const = default;
};

} // namespace knn::inline plot

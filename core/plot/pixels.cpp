#include "plot/pixels.hpp"

#include <array>

namespace knn::inline plot {

Pixel ramp_pixel(double share) {
  constexpr std::array<Pixel, 5> stops{0xFF8F4A52, 0xFFB57F3F, 0xFFA5AE43, 0xFF80D494, 0xFF8CEDFA};
  const double place = (share > 0 ? std::min(share, 1.0) : 0) * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  const double beyond = place - static_cast<double>(below);
  return mix_pixels(stops.at(below), stops.at(below + 1), static_cast<std::uint32_t>(beyond * 256));
}

} // namespace knn::inline plot

#include "ui/kit/markers.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace knn::inline ui {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

// Okabe and Ito's, without the black. The first three suit apple, lemon and plum.
constexpr std::array palette = {rgb(0x009e73), rgb(0xe69f00), rgb(0xcc79a7), rgb(0x0072b2),
                                rgb(0xd55e00), rgb(0x56b4e9), rgb(0xf0e442), rgb(0x8a8f9c)};

/// Steps of the golden angle keep every hue far from the ones just before it.
Colour further_hue(std::size_t style) {
  const float hue = static_cast<float>(style) * 0.381966F * full_turn;
  const float middle = style % 2 == 0 ? 125 : 160;
  const auto channel = [&](float offset) {
    return static_cast<std::uint8_t>(middle + 85 * std::cos(hue + offset * full_turn));
  };
  return {channel(0), channel(1.0F / 3), channel(2.0F / 3)};
}

/// Corners alternate between the two radii. `turn` is the first one's angle from straight up.
std::vector<Vec> ring(int corners, float radius, float other_radius, float turn) {
  std::vector<Vec> points;
  for (int i = 0; i < corners; ++i) {
    const float angle = (turn + static_cast<float>(i) / corners) * full_turn;
    points.push_back(Vec{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? radius : other_radius));
  }
  return points;
}

std::vector<Vec> cross() {
  constexpr float arm = 1.15F;
  constexpr float half = 0.44F;
  return {{-half, -arm}, {half, -arm}, {half, -half}, {arm, -half}, {arm, half},   {half, half},
          {half, arm},   {-half, arm}, {-half, half}, {-arm, half}, {-arm, -half}, {-half, -half}};
}

} // namespace

Colour class_colour(const Theme& /*theme*/, std::size_t style) {
  return style < palette.size() ? palette.at(style) : further_hue(style);
}

Colour class_tint(const Theme& theme, std::size_t style) {
  return mix(theme.page, class_colour(theme, style), theme.dark ? 0.24F : 0.2F);
}

Colour class_edge(const Theme& theme, std::size_t style) {
  return mix(class_colour(theme, style), rgb(theme.dark ? 0xffffff : 0x000000), 0.5F);
}

std::span<const Vec> marker_outline(std::size_t style) {
  static const std::array<std::vector<Vec>, marker_shapes> shapes = {
      ring(20, 1, 1, 0),        ring(3, 1.38F, 1.38F, 0),    ring(4, 1.24F, 1.24F, 0.125F),
      ring(4, 1.27F, 1.27F, 0), ring(3, 1.38F, 1.38F, 0.5F), cross(),
      ring(10, 1.42F, 0.7F, 0)};
  return shapes.at(style % marker_shapes);
}

void draw_marker(Painter& painter, const Theme& theme, Vec centre, float radius, std::size_t style,
                 bool hollow) {
  std::vector<Vec> corners;
  for (const Vec corner : marker_outline(style)) {
    corners.push_back(centre + corner * radius);
  }
  const Colour colour = class_colour(theme, style);
  const Colour edge = class_edge(theme, style);
  painter.fill_polygon(corners, hollow ? theme.page : colour);
  painter.polyline(corners, hollow ? mix(colour, edge, 0.5F) : edge, hollow ? 2 : 1, true);
}

} // namespace knn::inline ui

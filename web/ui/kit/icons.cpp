#include "ui/kit/icons.hpp"

#include <cmath>
#include <numbers>
#include <vector>

namespace knn::inline ui {
namespace {

using Stroke = std::vector<Vec>;

/// Angles are in degrees, clockwise from the right.
Stroke arc(Vec centre, float radius, float from = 0, float to = 360) {
  constexpr int pieces = 24;
  Stroke points;
  for (int i = 0; i <= pieces; ++i) {
    const float angle = (from + (to - from) * i / pieces) * std::numbers::pi_v<float> / 180;
    points.push_back(centre + Vec{std::cos(angle), std::sin(angle)} * radius);
  }
  return points;
}

Stroke read_stroke(std::string_view text) {
  std::vector<float> numbers;
  bool in_number = false;
  for (const char c : text) {
    const bool digit = c >= '0' && c <= '9';
    if (digit && !in_number) {
      numbers.push_back(0);
    }
    if (digit) {
      numbers.back() = numbers.back() * 10 + static_cast<float>(c - '0');
    }
    in_number = digit;
  }
  if (text.find('o') != std::string_view::npos) {
    const Vec centre{numbers[0], numbers[1]};
    return numbers.size() > 3 ? arc(centre, numbers[2], numbers[3], numbers[4])
                              : arc(centre, numbers[2]);
  }
  Stroke points;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
    points.push_back({numbers[i], numbers[i + 1]});
  }
  return points;
}

} // namespace

void draw_icon(Painter& painter, Icon icon, Vec centre, Colour colour, float size) {
  const float scale = size / 24;
  for (std::string_view path = icon.path; !path.empty();) {
    const std::string_view text = path.substr(0, path.find(','));
    path.remove_prefix(std::min(text.size() + 1, path.size()));
    Stroke points = read_stroke(text);
    const bool closed = points.size() > 2 && points.front() == points.back();
    for (Vec& point : points) {
      point = centre + (point - Vec{12, 12}) * scale;
    }
    if (points.size() == 1) {
      painter.fill_circle(points.front(), (icon == Icon::more ? 2 : 1.4F) * scale, colour);
    } else {
      painter.polyline({points.data(), points.size() - (closed ? 1 : 0)}, colour, 1.9F * scale,
                       closed);
    }
  }
}

} // namespace knn::inline ui

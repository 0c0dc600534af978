#include "ui/kit/icons.hpp"

#include <cmath>
#include <numbers>
#include <vector>

namespace knn::inline ui {
namespace {

// Icons are drawn on a grid of 24 by 24.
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

/// Strokes are separated by commas. One is "x y x y ...", or "o x y radius [from to]" for an arc,
/// or "x y" alone for a dot.
std::string_view path_of(Icon icon) {
  switch (icon) {
  case Icon::none:
    return "";
  case Icon::add_point:
    return "o 12 12 9, 12 8 12 16, 8 12 16 12";
  case Icon::move:
    return "12 3 12 21, 3 12 21 12, 9 6 12 3 15 6, 9 18 12 21 15 18, 6 9 3 12 6 15, 18 9 21 12 18 "
           "15";
  case Icon::spray:
    return "4 11 12 11 12 21 4 21 4 11, 6 11 6 6 10 6 10 11, 15 6, 19 3, 20 7, 18 11";
  case Icon::eraser:
    return "8 20 3 15 14 4 21 11 12 20, 8 20 21 20, 8 10 15 17";
  case Icon::relabel:
    return "3 4 12 4 21 13 13 21 3 12 3 4, 8 9";
  case Icon::probe:
    return "o 12 12 7, 12 2 12 7, 12 17 12 22, 2 12 7 12, 17 12 22 12, 12 12";
  case Icon::zoom_in:
    return "o 11 11 7, 16 16 21 21, 8 11 14 11, 11 8 11 14";
  case Icon::zoom_out:
    return "o 11 11 7, 16 16 21 21, 8 11 14 11";
  case Icon::fit:
    return "4 9 4 4 9 4, 15 4 20 4 20 9, 20 15 20 20 15 20, 9 20 4 20 4 15, 12 12";
  case Icon::trash:
    return "4 7 20 7, 9 7 9 3 15 3 15 7, 6 7 7 21 17 21 18 7, 10 11 10 17, 14 11 14 17";
  case Icon::plus:
    return "12 5 12 19, 5 12 19 12";
  case Icon::minus:
    return "5 12 19 12";
  case Icon::close:
    return "6 6 18 18, 18 6 6 18";
  case Icon::check:
    return "5 12 10 17 19 7";
  case Icon::edit:
    return "4 20 5 15 16 4 20 8 9 19 4 20, 13 7 17 11";
  case Icon::copy:
    return "9 9 20 9 20 20 9 20 9 9, 5 15 4 15 4 4 15 4 15 5";
  case Icon::up:
    return "6 15 12 9 18 15";
  case Icon::down:
    return "6 9 12 15 18 9";
  case Icon::left:
    return "15 6 9 12 15 18";
  case Icon::right:
    return "9 6 15 12 9 18";
  case Icon::play:
    return "7 4 19 12 7 20 7 4";
  case Icon::pause:
    return "8 5 8 19, 16 5 16 19";
  case Icon::shuffle:
    return "4 4 20 4 20 20 4 20 4 4, 8 8, 12 12, 16 16, 16 8, 8 16";
  case Icon::info:
    return "o 12 12 10, 12 11 12 17, 12 7";
  case Icon::help:
    return "o 12 12 10, o 12 9 3 190 450, 12 12 12 14, 12 17";
  case Icon::lock:
    return "5 11 19 11 19 21 5 21 5 11, o 12 7 4 180 360, 8 7 8 11, 16 7 16 11";
  case Icon::more:
    return "5 12, 12 12, 19 12";
  case Icon::undo:
    return "8 5 4 9 8 13, 4 9 15 9, o 15 14 5 270 450, 15 19 10 19";
  case Icon::redo:
    return "16 5 20 9 16 13, 20 9 9 9, o 9 14 5 90 270, 9 19 14 19";
  case Icon::upload:
    return "4 15 4 20 20 20 20 15, 12 15 12 4, 7 9 12 4 17 9";
  case Icon::download:
    return "4 15 4 20 20 20 20 15, 12 4 12 15, 7 10 12 15 17 10";
  case Icon::share:
    return "o 6 12 3, o 18 5 3, o 18 19 3, 9 10 15 7, 9 14 15 17";
  case Icon::folder:
    return "3 5 9 5 12 8 21 8 21 19 3 19 3 5";
  case Icon::book:
    return "12 7 9 5 3 5 3 18 9 18 12 20 15 18 21 18 21 5 15 5 12 7, 12 7 12 20";
  }
  return "";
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
  for (std::string_view path = path_of(icon); !path.empty();) {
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

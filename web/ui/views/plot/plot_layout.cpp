#include "ui/views/plot/plot_layout.hpp"

#include "ui/views/plot/axes.hpp"
#include "ui/views/plot/probe_card.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float between_panes = 12;
constexpr float least_side = 16;
constexpr float tallest_strip = 220;
/// Taller panes of a comparison would show mostly empty space.
constexpr float tallest_shape = 1.5F;

/// The size of each plot, if they stand side by side or else one above another.
Vec pane_size(Rect room, float count, bool side_by_side) {
  const float width =
      side_by_side ? (room.width - between_panes * (count - 1)) / count : room.width;
  const float title = count > 1 ? pane_title_height(width) : 0;
  const float height =
      side_by_side ? room.height - title : (room.height - 4 * (count - 1)) / count - title;
  return {width, count > 1 ? std::min(height, width * tallest_shape) : height};
}

} // namespace

std::vector<PanePlace> place_panes(Rect room, const Fitted& fitted, std::size_t count,
                                   float pixel_ratio) {
  const bool colour_bar = fitted.plane.layout == Layout::surface;
  room.cut_bottom(bottom_axis_height);
  room.cut_right(colour_bar ? colour_bar_width : 2);
  room.cut_top(2);
  if (room.width < least_side || room.height < least_side) {
    return {};
  }
  const auto panes = static_cast<float>(count);
  const auto shorter_side = [&](bool side_by_side) {
    const Vec size = pane_size(room, panes, side_by_side);
    // A curve needs width more than height.
    return std::min(size.x / (fitted.plane.across == fitted.plane.upwards ? 2 : 1), size.y);
  };
  const bool side_by_side = shorter_side(true) >= shorter_side(false);
  Vec size = pane_size(room, panes, side_by_side);
  const float left_axis =
      left_axis_width(fitted, {0, 0, std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
  room.cut_left(left_axis);
  size = pane_size(room, panes, side_by_side);
  size.y = fitted.plane.layout == Layout::strip ? std::min(size.y, tallest_strip) : size.y;
  if (size.x < least_side || size.y < least_side) {
    return {};
  }

  const auto snap = [&](float length) { return std::floor(length * pixel_ratio) / pixel_ratio; };
  const float title = count > 1 ? pane_title_height(snap(size.x)) : 0;
  const Vec step = side_by_side ? Vec{size.x + between_panes, 0} : Vec{0, size.y + title + 4};
  const float spare = room.height - (step.y * (panes - 1) + size.y + title);
  std::vector<PanePlace> places;
  for (std::size_t pane = 0; pane < count; ++pane) {
    const Vec corner = room.corner() + Vec{0, title + spare / 2} + step * static_cast<float>(pane);
    const bool is_last = pane + 1 == count;
    places.push_back({{snap(corner.x), snap(corner.y), snap(size.x), snap(size.y)},
                      pane == 0 || !side_by_side ? left_axis : 0,
                      is_last || side_by_side,
                      colour_bar && (is_last || !side_by_side),
                      count > 1 || has_room_for_card({0, 0, size.x, size.y})});
  }
  return places;
}

Rect around_plots(const std::vector<PanePlace>& places) {
  const Rect first = places.front().plot;
  const Rect last = places.back().plot;
  return {first.x, first.y, last.right() - first.x, last.bottom() - first.y};
}

} // namespace knn::inline ui

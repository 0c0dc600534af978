#include "ui/views/plot/plot_layout.hpp"

#include "ui/views/plot/axes.hpp"
#include "ui/views/plot/probe_card.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float between_panes = 10;
constexpr float least_side = 16;
constexpr float tallest_strip = 220;
/// Taller panes of a comparison would show mostly empty space.
constexpr float tallest_shape = 1.25F;
/// Width over height of most data sets.
constexpr float usual_shape = 1.3F;
/// A pane that would be shorter takes a line from its header.
constexpr float short_pane = 84;
/// What "train 1.000" needs.
constexpr float narrowest_header = 88;
/// Compared panes that would be smaller do without axes, and take their room.
constexpr Vec size_for_axes{120, 84};

struct PaneGrid {
  std::size_t count = 1;
  std::size_t columns = 1;

  std::size_t rows() const { return (count + columns - 1) / columns; }
  /// Of each plot together with its header.
  Vec cell(Rect room) const {
    const auto share = [](float length, std::size_t parts) {
      return (length + between_panes) / static_cast<float>(parts) - between_panes;
    };
    return {share(room.width, columns), share(room.height, rows())};
  }
  float header(Vec cell) const {
    const float full = count > 1 ? pane_title_height(std::floor(cell.x)) : 0;
    return cell.y - full < short_pane && full > 2 * line_height ? full - line_height : full;
  }
  Vec plot_size(Rect room) const {
    const Vec whole = cell(room);
    const float height = whole.y - header(whole);
    return {whole.x, count > 1 ? std::min(height, whole.x * tallest_shape) : height};
  }
};

PaneGrid best_grid(Rect room, std::size_t count, bool wants_width) {
  PaneGrid best{count, 1};
  const auto merit = [&](const PaneGrid& grid) {
    const Vec size = grid.plot_size(room);
    // A gap in the grid has to be worth it.
    const float fullness = grid.rows() * grid.columns == count ? 1 : 0.85F;
    const float legibility = size.x < narrowest_header ? 0.1F : 1;
    return std::min(size.x / (wants_width ? 2 : usual_shape), size.y) * fullness * legibility;
  };
  for (PaneGrid grid = best; grid.columns <= count; ++grid.columns) {
    best = merit(grid) >= merit(best) ? grid : best;
  }
  return best;
}

} // namespace

std::vector<PanePlace> place_panes(Rect room, const Fitted& fitted, std::size_t count,
                                   float pixel_ratio) {
  const bool colour_bar = fitted.plane.layout == Layout::surface;
  const bool wants_width = fitted.plane.across == fitted.plane.upwards;
  room.cut_right(colour_bar ? colour_bar_width : 2);
  room.cut_top(2);
  // The axis's width depends on the panes' size, and that on the axis: a usual one breaks the ring.
  constexpr float usual_axis = 58;
  const Rect within_axes{0, 0, room.width - usual_axis, room.height - bottom_axis_height};
  const Vec framed = best_grid(within_axes, count, wants_width).plot_size(within_axes);
  const bool axes = count == 1 || (framed.x >= size_for_axes.x && framed.y >= size_for_axes.y);
  room.cut_bottom(axes ? bottom_axis_height : 4);
  if (room.width < least_side || room.height < least_side) {
    return {};
  }
  const PaneGrid grid = best_grid(axes ? within_axes : room, count, wants_width);
  Vec size = grid.plot_size(room);
  const float left_axis =
      axes ? left_axis_width(fitted, {0, 0, std::max(size.x, 1.0F), std::max(size.y, 1.0F)}) : 0;
  room.cut_left(std::max(left_axis, 1.0F));
  size = grid.plot_size(room);
  size.y = fitted.plane.layout == Layout::strip ? std::min(size.y, tallest_strip) : size.y;
  if (size.x < least_side || size.y < least_side) {
    return {};
  }

  const auto snap = [&](float length) { return std::floor(length * pixel_ratio) / pixel_ratio; };
  const float header = grid.header(grid.cell(room));
  const Vec step{size.x + between_panes, header + size.y + between_panes};
  const float spare = room.height + between_panes - step.y * static_cast<float>(grid.rows());
  std::vector<PanePlace> places;
  for (std::size_t pane = 0; pane < count; ++pane) {
    const std::size_t column = pane % grid.columns;
    const std::size_t row = pane / grid.columns;
    const Vec corner{room.x + step.x * static_cast<float>(column),
                     room.y + header + spare / 2 + step.y * static_cast<float>(row)};
    places.push_back({.plot = {snap(corner.x), snap(corner.y), snap(size.x), snap(size.y)},
                      .left_axis = column == 0 ? left_axis : 0,
                      .bottom_axis = axes && pane + grid.columns >= count,
                      .colour_bar = colour_bar && column + 1 == grid.columns,
                      .probe_card = count > 1 || has_room_for_card({0, 0, size.x, size.y}),
                      .header = header});
  }
  return places;
}

Rect around_plots(const std::vector<PanePlace>& places) {
  const Rect first = places.front().plot;
  float right = 0;
  for (const PanePlace& place : places) {
    right = std::max(right, place.plot.right());
  }
  return {first.x, first.y, right - first.x, places.back().plot.bottom() - first.y};
}

} // namespace knn::inline ui

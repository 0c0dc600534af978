#include "ui/views/cube/cube_frame.hpp"

#include "analysis/feature_label.hpp"
#include "plot/description.hpp"
#include "ui/kit/measure.hpp"
#include "ui/views/plot/canvas.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

/// Around the cube: for the ticks and the name on the left, and for those below.
constexpr Vec label_room{70, 44};

float length_of(Vec vector) { return std::hypot(vector.x, vector.y); }

} // namespace

CubeFrame::CubeFrame(CubeCamera seen_by, std::span<const FeatureSpread> sides, Rect room)
    : camera(seen_by), sides_(sides), room_(room) {
  room.cut_left(label_room.x);
  room.cut_right(label_room.x / 2);
  room.cut_bottom(label_room.y);
  room.cut_top(2);
  // Its width is the same at every turn, and so is its height at one tilt.
  const Point reach = camera.reach();
  centre_ = room.centre();
  scale_ = static_cast<float>(std::min(room.width / reach.x, room.height / reach.y) / 2);
}

CubePoint CubeFrame::point_of(const Examples& examples, std::size_t example) const {
  CubePoint point{};
  for (std::size_t side = 0; side < point.size(); ++side) {
    point.at(side) = sides_[side].place(examples.x(example, sides_[side].feature));
  }
  return point;
}

CubePoint CubeFrame::point_of(Row query) const {
  CubePoint point{};
  for (std::size_t side = 0; side < point.size(); ++side) {
    point.at(side) = std::clamp(sides_[side].place(query[sides_[side].feature]), -20.0, 20.0);
  }
  return point;
}

Vec CubeFrame::place(const CubePoint& point) const {
  const Point seen = camera.project(point);
  return centre_ + to_vec({seen.x, -seen.y}) * scale_;
}

void CubeFrame::draw_side(Ui& ui, const Fitted& fitted, std::size_t side) const {
  const std::size_t second = (side + 1) % 3;
  const std::size_t third = (side + 2) % 3;
  // Around the two walls that run along this side: a free edge, the edge they share, a free edge.
  const auto around = [&](double along) {
    std::array<CubePoint, 3> corners{};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      corners.at(corner).at(side) = along;
      corners.at(corner).at(second) = std::abs(camera.far_end(second) - (corner == 0 ? 1 : 0));
      corners.at(corner).at(third) = std::abs(camera.far_end(third) - (corner == 2 ? 1 : 0));
    }
    return std::array{place(corners[0]), place(corners[1]), place(corners[2])};
  };
  const std::array start = around(0);
  const std::array end = around(1);
  for (std::size_t edge = 0; edge < start.size(); ++edge) {
    ui.painter.line(start.at(edge), end.at(edge), ui.theme.outline);
  }
  const Vec run = end[0] - start[0];
  const float length = length_of(run);
  if (length < 50) {
    return; // seen end on
  }

  // The labels go outside the free edge that is further left or, for a level side, further down.
  const bool upright = side == 1;
  const std::size_t edge = (upright ? start[0].x < start[2].x : start[0].y > start[2].y) ? 0 : 2;
  const Vec middle = (start.at(edge) + end.at(edge)) * 0.5F;
  Vec out = Vec{run.y, -run.x} * (1 / length);
  const Vec from_centre = middle - centre_;
  out = out * (out.x * from_centre.x + out.y * from_centre.y < 0 ? -1.0F : 1.0F);
  const auto beyond = [&](float gap_from_edge, float width) {
    return out * (gap_from_edge + std::abs(out.x) * width / 2 + std::abs(out.y) * text_size / 2);
  };

  const FeatureSpread& spread = sides_[side];
  float widest = 0;
  for (const Tick& tick :
       feature_ticks(fitted, spread.feature, spread.low, spread.high,
                     static_cast<std::size_t>(std::max(length / (upright ? 44 : 56), 2.0F)))) {
    const std::array line = around(spread.place(tick.value));
    ui.painter.polyline(line, ui.theme.line, 1, false);
    const float width = std::min(text_width(tick.label), 60.0F);
    widest = std::max(widest, width);
    ui.painter.text(line.at(edge) + beyond(5, width), tick.label,
                    {.colour = ui.theme.muted, .align = Align::centre, .max_width = width + 1});
  }
  const std::string name = feature_label(fitted, spread.feature);
  const float width = std::min(text_width(name), upright ? room_.height : room_.width * 0.45F);
  Vec at = middle + beyond(5, widest) * 2 + beyond(0, upright ? text_size : width);
  const Vec half = upright ? Vec{text_size / 2, width / 2} : Vec{width / 2, text_size / 2 + 2};
  at = {std::max(std::min(at.x, room_.right() - half.x), room_.x + half.x),
        std::max(std::min(at.y, room_.bottom() - half.y), room_.y + half.y)};
  ui.painter.text(at, name,
                  {.colour = ui.theme.text,
                   .align = Align::centre,
                   .upwards = upright,
                   .max_width = width + 1});
}

void CubeFrame::draw(Ui& ui, const Fitted& fitted) const {
  const double floor = camera.far_end(1);
  const Polyline corners{to_point(place({0, floor, 0})), to_point(place({1, floor, 0})),
                         to_point(place({1, floor, 1})), to_point(place({0, floor, 1}))};
  // A canvas whose units are the screen's, but for y running upwards.
  const Box screen = to_box(room_);
  const Viewport same{{screen.x_min, screen.x_max, screen.y_max, screen.y_min}, screen};
  PlotCanvas{ui.painter, ui.theme, same}.fill(corners, ui.theme.sunken.faded(0.6F));
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    draw_side(ui, fitted, side);
  }
}

} // namespace knn::inline ui

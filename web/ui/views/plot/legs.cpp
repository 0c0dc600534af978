#include "ui/views/plot/legs.hpp"

#include "analysis/worked/distance.hpp"
#include "ui/kit/measure.hpp"

#include <algorithm>

namespace knn::inline ui {
namespace {

struct Legs {
  Point start;
  Point corner;
  Point end;
};

/// With one feature only x counts, so the way is level.
Legs legs_to(const Fitted& fitted, Point probe, std::size_t example) {
  const Point end = fitted.plane.position_of(*fitted.examples, example);
  const Point start{probe.x, fitted.plane.across == fitted.plane.upwards ? end.y : probe.y};
  return {start, {end.x, start.y}, end};
}

/// Beside `at`, in the direction `side`, and within the plot.
void draw_length(const PlotCanvas& canvas, const std::string& text, Vec at, Vec side) {
  const Vec size{text_width(text, true) + 10, line_height};
  const Rect plot = canvas.rect();
  const Vec centre = at + Vec{side.x * (size.x / 2 + 12), side.y * (size.y / 2 + 14)};
  const Rect tag{std::max(std::min(centre.x - size.x / 2, plot.right() - size.x), plot.x),
                 std::max(std::min(centre.y - size.y / 2, plot.bottom() - size.y), plot.y), size.x,
                 size.y};
  canvas.painter.fill_rect(tag, canvas.theme.page.faded(0.92F), 5);
  canvas.painter.text(tag.centre(), text,
                      {.colour = canvas.theme.accent, .align = Align::centre, .bold = true});
}

} // namespace

void draw_legs(const PlotCanvas& canvas, const Fitted& fitted, Point probe, std::size_t example) {
  const auto [start, corner, end] = legs_to(fitted, probe, example);
  canvas.stroke(Polyline{start, corner, end}, {canvas.theme.page, 5});
  canvas.stroke(Polyline{start, corner, end}, {canvas.theme.accent, 2.5F});
}

void label_legs(const PlotCanvas& canvas, const Fitted& fitted, const Markers& markers, Point probe,
                std::size_t example) {
  const auto [start, corner, end] = legs_to(fitted, probe, example);
  markers.ring(canvas, std::span(&example, 1), canvas.theme.accent);
  if (!canvas.shows(corner)) {
    return;
  }
  // Each goes outside the triangle, so that the two never meet. Texts have no length.
  const Vec turn = canvas.place(corner);
  if (start.x != end.x && fitted.plane.axes[0].codes == 0) {
    draw_length(canvas, gap_text(start.x, end.x), (canvas.place(start) + turn) * 0.5F,
                {0, end.y > start.y ? 1.0F : -1.0F});
  }
  if (start.y != end.y && fitted.plane.axes[1].codes == 0) {
    draw_length(canvas, gap_text(start.y, end.y), (turn + canvas.place(end)) * 0.5F,
                {end.x < start.x ? -1.0F : 1.0F, 0});
  }
}

} // namespace knn::inline ui

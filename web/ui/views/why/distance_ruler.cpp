#include "ui/views/why/distance_ruler.hpp"

#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/plot/probe_marks.hpp"

#include <algorithm>
#include <array>

namespace knn::inline ui {
namespace {

constexpr float picture_height = 38;
constexpr float pin_radius = 11;
constexpr float marker_size = 5.5F;
constexpr std::size_t most_markers = 200;

} // namespace

Rect draw_distance_ruler(Ui& ui, const Fitted& fitted, const Explanation& why) {
  const Rect rect = take(picture_height + line_height);
  const Theme& theme = ui.theme;
  const Vec start{rect.x + pin_radius + 2, rect.y + picture_height / 2};
  const float length = rect.right() - 10 - start.x;
  const double farthest = why.neighbours.back().distance;
  ui.painter.line(start, start + Vec{length, 0}, theme.outline, 1.5F);
  draw_question_mark(ui.painter, theme, start, pin_radius);

  const PlotCanvas canvas{ui.painter, theme, {}};
  const Markers markers(fitted, theme, to_box(rect));
  // A marker that would cover the one before moves to the lane above or below.
  constexpr std::array<float, 3> lanes{0, -12, 12};
  std::array<float, 3> free_from{start.x + pin_radius + marker_size, 0, 0};
  const std::size_t k = why.neighbours.size();
  for (std::size_t rank = 0; rank < k; rank += k / most_markers + 1) {
    const ExplainedNeighbour& neighbour = why.neighbours[rank];
    const double share = neighbour.distance < farthest ? neighbour.distance / farthest : 1;
    const float x = start.x + length * static_cast<float>(farthest > 0 ? share : 0);
    const auto lane = static_cast<std::size_t>(
        std::ranges::min_element(free_from, {}, [&](float from) { return std::max(from, x); }) -
        free_from.begin());
    free_from.at(lane) = x + 2 * marker_size + 1;
    const Vec at{x, start.y + lanes.at(lane)};
    markers.draw(canvas, at, marker_size, neighbour.target);
    if (rank == ui.worked_rank) {
      ui.painter.stroke_circle(at, marker_size + 4, theme.accent, 2);
    }
  }

  const float baseline = rect.bottom() - line_height / 2;
  const std::string end = distance_text(fitted, farthest);
  const float end_width = text_width(end);
  ui.painter.text({start.x, baseline}, "0", {.colour = theme.muted, .align = Align::centre});
  ui.painter.text({rect.right(), baseline}, end, {.colour = theme.muted, .align = Align::right});
  ui.painter.text({(start.x + rect.right() - end_width) / 2, baseline}, tr("distance from the “?”"),
                  {.colour = theme.muted,
                   .align = Align::centre,
                   .max_width = std::max(length - end_width - 2 * gap, 1.0F)});
  spoken_picture(
      ui,
      tr("The neighbours along a ruler. The nearest is at distance {first}, and the last "
         "at {last}.",
         distance_text(fitted, why.neighbours.front().distance), end),
      rect);
  return rect;
}

} // namespace knn::inline ui

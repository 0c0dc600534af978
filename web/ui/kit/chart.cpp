#include "ui/kit/chart.hpp"

#include "ui/kit/area.hpp"
#include "ui/kit/chart_frame.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

/// On the screen it goes column by column: the edges of its triangles would show as seams.
void draw_band(Ui& ui, const ChartFrame& frame, const ChartSeries& series) {
  // From left to right, whichever way x runs.
  const auto edge = [&](std::size_t index, double side) {
    index = frame.x_scale == AxisScale::inverse ? series.spread.size() - 1 - index : index;
    const Point point = series.points[index];
    return frame.place({point.x, point.y + side * series.spread[index]});
  };
  const Colour tint = series.colour.faded(0.16F);
  if (ui.for_file && !series.spread.empty()) {
    const std::size_t count = series.spread.size();
    std::vector<Vec> outline(2 * count);
    for (std::size_t index = 0; index < count; ++index) {
      outline[index] = edge(index, 1);
      outline[2 * count - 1 - index] = edge(index, -1);
    }
    ui.painter.fill_polygon(outline, tint);
    return;
  }
  const float step = 1 / ui.pixel_ratio;
  for (std::size_t index = 1; index < series.spread.size(); ++index) {
    const Vec from = edge(index - 1, 1);
    const Vec to = edge(index, 1);
    for (auto column = static_cast<int>(std::ceil(from.x / step)); column < to.x / step; ++column) {
      const float share = (column * step - from.x) / (to.x - from.x);
      const float top = std::lerp(from.y, to.y, share);
      const float bottom = std::lerp(edge(index - 1, -1).y, edge(index, -1).y, share);
      ui.painter.fill_rect({column * step, top, step, bottom - top}, tint, 0);
    }
  }
}

void draw_series(Ui& ui, const ChartFrame& frame, const Chart& spec) {
  ui.painter.push_clip(frame.plot);
  for (const ChartSeries& series : spec.series) {
    draw_band(ui, frame, series);
  }
  draw_chart_lines(ui, frame, spec);
  ui.painter.pop_clip();
}

void draw_upright(Ui& ui, const ChartFrame& frame, double x, Colour colour) {
  if (x >= frame.box.x_min && x <= frame.box.x_max) {
    const float at = std::floor(frame.place({x, frame.box.y_min}).x) + 0.5F;
    ui.painter.line({at, frame.plot.y}, {at, frame.plot.bottom()}, colour);
  }
}

Vec best_ring(const ChartFrame& frame, Point best) {
  const Vec at = frame.place(best);
  return {at.x, std::clamp(at.y, frame.plot.y, frame.plot.bottom())};
}

/// The tag goes to the far edge of the chart, where it hides none of the lines near the best.
Rect best_tag(const ChartFrame& frame, Point best, std::string_view label) {
  const Rect& plot = frame.plot;
  const Vec at = best_ring(frame, best);
  const float width = std::min(text_width(label, true) + 12, plot.width);
  const bool above = at.y > plot.centre().y;
  return {std::clamp(at.x - width / 2, plot.x, plot.right() - width),
          above ? plot.y : plot.bottom() - line_height - 4, width, line_height};
}

void draw_best(Ui& ui, const ChartFrame& frame, Point best, std::string_view label) {
  const Vec at = best_ring(frame, best);
  const Rect tag = best_tag(frame, best, label);
  ui.painter.line(at, {at.x, tag.centre().y}, ui.theme.accent.faded(0.6F));
  ui.painter.fill_circle(at, 6, ui.theme.surface);
  ui.painter.stroke_circle(at, 5, ui.theme.accent, 2.5F);
  ui.painter.fill_rect(tag, ui.theme.accent, 5);
  ui.painter.text(tag.centre(), label,
                  {.colour = ui.theme.on_accent, .align = Align::centre, .bold = true});
}

/// The x of the series' points that is nearest to `x`.
double snapped(const Chart& spec, double x) {
  double nearest = std::numeric_limits<double>::infinity();
  for (const ChartSeries& series : spec.series) {
    for (const Point point : series.points) {
      nearest = std::abs(point.x - x) < std::abs(nearest - x) ? point.x : nearest;
    }
  }
  return nearest;
}

/// The tag is many values of x wide, and all of it stands for the best.
double pointed_x(const ChartFrame& frame, const Chart& spec, Vec at) {
  const bool on_tag = spec.best && best_tag(frame, *spec.best, spec.best_label).contains(at);
  return on_tag ? spec.best->x : snapped(spec, frame.x_at(at.x));
}

/// The x of the series' points that comes next after `x` in a direction, or `x` at the end.
double stepped(const Chart& spec, double x, double direction) {
  std::optional<double> next;
  for (const ChartSeries& series : spec.series) {
    for (const Point point : series.points) {
      if ((point.x - x) * direction > 0 && (!next || (*next - point.x) * direction > 0)) {
        next = point.x;
      }
    }
  }
  return next.value_or(x);
}

std::optional<double> picked_by_key(const Chart& spec, const Box& box, std::string_view key,
                                    double from) {
  const double rightwards = spec.x_scale == AxisScale::inverse ? -1 : 1;
  if (key == "ArrowLeft" || key == "ArrowDown") {
    return stepped(spec, from, -rightwards);
  }
  if (key == "ArrowRight" || key == "ArrowUp") {
    return stepped(spec, from, rightwards);
  }
  if (key == "Home" || key == "End") {
    return snapped(spec, key == "Home" ? box.x_min : box.x_max);
  }
  return std::nullopt;
}

/// A finger picks only once it lifts or drags: its press may be the start of a scroll.
std::optional<double> picked(Ui& ui, const ChartFrame& frame, const Chart& spec,
                             const AreaState& state) {
  using Kind = Input::Kind;
  std::optional<double> x;
  double& held = ui.memory(state.id);
  for (const Input& input : state.inputs) {
    if (input.kind == Kind::key) {
      const double from = x.value_or(spec.marked_x.value_or(frame.box.x_min));
      const auto by_key = picked_by_key(spec, frame.box, input.text, from);
      x = by_key ? by_key : x;
      continue;
    }
    held = input.kind == Kind::press || input.kind == Kind::drag ? 1 : 0;
    const bool sideways = std::abs(input.shift.x) > std::abs(input.shift.y);
    if (input.kind == Kind::release || (held != 0 && (!input.touch || sideways))) {
      x = pointed_x(frame, spec, input.at);
    }
  }
  if (held != 0) {
    ui.gesture(true);
  }
  return x == spec.marked_x ? std::nullopt : x;
}

std::optional<std::size_t> dot_near(const ChartFrame& frame, const ChartSeries& series, Vec at) {
  std::optional<std::size_t> nearest;
  float reach = 14;
  for (std::size_t index = 0; index < series.points.size(); ++index) {
    const Vec offset = frame.place(series.points[index]) - at;
    if (const float distance = std::hypot(offset.x, offset.y); distance < reach) {
      reach = distance;
      nearest = index;
    }
  }
  return nearest;
}

} // namespace

ChartInput chart(Ui& ui, Rect rect, const Chart& spec) {
  const ChartFrame frame = draw_chart_frame(ui, rect, spec);
  if (std::ranges::all_of(spec.series, [](const auto& series) { return series.points.empty(); })) {
    return {};
  }
  const AreaState state =
      area(ui, spec.name, frame.plot,
           {.description = spec.description, .cursor = spec.picks ? "pointer" : "default"});
  ChartInput input;
  if (spec.picks) {
    input.picked_x = picked(ui, frame, spec, state);
  }
  const ChartSeries& first = spec.series.front();
  if (state.hover && first.stroke == Stroke::dots) {
    input.hovered_dot = dot_near(frame, first, *state.hover);
  } else if (state.hover && spec.picks) {
    input.hovered_x = pointed_x(frame, spec, *state.hover);
    draw_upright(ui, frame, *input.hovered_x, ui.theme.outline);
  }
  if (spec.marked_x) {
    draw_upright(ui, frame, *spec.marked_x, ui.theme.text);
  }
  draw_series(ui, frame, spec);
  if (const auto dot = input.hovered_dot ? input.hovered_dot : spec.ringed_dot) {
    ui.painter.stroke_circle(frame.place(first.points[*dot]), 7, ui.theme.text, 2);
  }
  if (spec.best) {
    draw_best(ui, frame, *spec.best, spec.best_label);
  }
  return input;
}

Colour warm_series_colour(const Theme& theme) { return rgb(theme.dark ? 0xF0A35E : 0xC2570A); }

} // namespace knn::inline ui

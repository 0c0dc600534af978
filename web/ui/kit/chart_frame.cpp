#include "ui/kit/chart_frame.hpp"

#include "text/local_numbers.hpp"
#include "text/numbers.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float sample_width = 18;

void draw_dashes(Painter& painter, std::span<const Vec> points, Colour colour, float on,
                 float off) {
  // A line far outside the chart must not cost a dash for every few pixels of its length.
  constexpr float longest = 2000;
  float phase = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Vec from = points[index - 1];
    const Vec step = points[index] - from;
    const float length = std::hypot(step.x, step.y);
    const float dashes = length > 0 ? (std::min(length, longest) + phase) / (on + off) : 0;
    for (int dash = 0; dash < dashes; ++dash) {
      const float start = dash * (on + off) - phase;
      if (start + on > 0) {
        painter.line(from + step * (std::max(start, 0.0F) / length),
                     from + step * (std::min(start + on, length) / length), colour, 2);
      }
    }
    phase = std::fmod(phase + length, on + off);
  }
}

void draw_stroke(Painter& painter, std::span<const Vec> points, const ChartSeries& series) {
  if (series.stroke == Stroke::dots || points.size() == 1) {
    for (const Vec point : points) {
      painter.fill_circle(point, points.size() > 300 ? 2 : 3.5F, series.colour);
    }
  } else if (series.stroke == Stroke::solid) {
    painter.polyline(points, series.colour, 2.5F, false);
  } else {
    draw_dashes(painter, points, series.colour, series.stroke == Stroke::dashed ? 7 : 2, 3);
  }
}

/// Returns the height that it took.
float draw_legend(Ui& ui, Rect rect, const Chart& spec) {
  Vec at{rect.x, rect.y + line_height / 2};
  float height = 0;
  for (const ChartSeries& series : spec.series) {
    if (series.name.empty()) {
      continue;
    }
    const float width = sample_width + 5 + text_width(series.name);
    if (at.x > rect.x && at.x + width > rect.right()) {
      at = {rect.x, at.y + line_height};
    }
    const Vec ends[] = {at, at + Vec{sample_width, 0}};
    draw_stroke(ui.painter, ends, series);
    ui.painter.text(at + Vec{sample_width + 5, 0}, series.name, {.colour = ui.theme.text});
    at.x += width + 12;
    height = at.y - rect.y + line_height / 2;
  }
  return height;
}

/// Widens a range by a margin, or by a visible amount if it is a single value.
void pad(double& low, double& high, double share) {
  const double margin = high > low ? (high - low) * share : std::max(std::abs(low) / 20, 0.05);
  low -= margin;
  high += margin;
}

Box box_around(const Chart& spec) {
  constexpr double far = std::numeric_limits<double>::infinity();
  Box box{far, -far, spec.zero_line ? 0 : far, spec.zero_line ? 0 : -far};
  for (const ChartSeries& series : spec.series) {
    for (std::size_t index = 0; index < series.points.size(); ++index) {
      const auto [x, y] = series.points[index];
      const double spread = series.spread.empty() ? 0 : series.spread[index];
      box = {std::min(box.x_min, x), std::max(box.x_max, x), std::min(box.y_min, y - spread),
             std::max(box.y_max, y + spread)};
    }
  }
  if (box.x_min > box.x_max) {
    return {};
  }
  box.y_min = std::clamp(box.y_min, spec.y_floor, spec.y_ceiling);
  box.y_max = std::clamp(box.y_max, spec.y_floor, spec.y_ceiling);
  if (spec.x_scale == AxisScale::linear) {
    pad(box.x_min, box.x_max, 0.03);
  } else {
    const double margin = std::max(std::pow(box.x_max / box.x_min, 0.03), 1.02);
    box.x_min /= margin;
    box.x_max *= margin;
  }
  pad(box.y_min, box.y_max, 0.06);
  return box;
}

void draw_y_axis(Ui& ui, const ChartFrame& frame, std::span<const Tick> ticks, bool zero_line) {
  for (const Tick& tick : ticks) {
    const float y = std::floor(frame.place({frame.box.x_min, tick.value}).y) + 0.5F;
    ui.painter.line({frame.plot.x, y}, {frame.plot.right(), y},
                    zero_line && tick.value == 0 ? ui.theme.muted : ui.theme.line);
    ui.painter.text({frame.plot.x - 6, y}, tick.label,
                    {.colour = ui.theme.muted, .align = Align::right});
  }
}

bool starts_at_one(const Chart& spec) {
  return std::ranges::all_of(spec.series, [](const ChartSeries& series) {
    return series.points.empty() || series.points.front().x == 1;
  });
}

/// At 1, 2 and 5 times a power of ten or, where those are crowded, at the powers alone.
std::vector<Tick> log_ticks(const ChartFrame& frame) {
  const double decade = frame.plot.width / std::log10(frame.box.x_max / frame.box.x_min);
  std::vector<Tick> ticks;
  for (std::size_t power = 1; static_cast<double>(power) <= frame.box.x_max; power *= 10) {
    for (const std::size_t digit : {1, 2, 5}) {
      const auto x = static_cast<double>(digit * power);
      const bool is_inverse = frame.x_scale == AxisScale::inverse;
      if (x >= frame.box.x_min && x <= frame.box.x_max &&
          (digit == 1 || decade > (is_inverse ? 130 : 85))) {
        ticks.push_back({x, local_text(is_inverse ? 1 / x : x)});
      }
    }
  }
  return ticks;
}

void draw_x_axis(Ui& ui, const ChartFrame& frame, const Chart& spec) {
  const auto [x_min, x_max, y_min, y_max] = frame.box;
  const auto ticks_within = [&](float room) {
    const auto most = static_cast<std::size_t>(std::max(frame.plot.width / room, 2.0F));
    return round_ticks(x_min, x_max, most, spec.whole_x ? 1 : 0);
  };
  float room = 44;
  for (const Tick& tick : ticks_within(room)) {
    room = std::max(room, text_width(tick.label) + 16);
  }
  const float y = frame.plot.bottom();
  ui.painter.line({frame.plot.x, y + 0.5F}, {frame.plot.right(), y + 0.5F}, ui.theme.outline);
  for (Tick tick : spec.x_scale == AxisScale::linear ? ticks_within(room) : log_ticks(frame)) {
    // The margin of an axis that counts from 1 can reach 0, which is no value of it.
    if (spec.whole_x && tick.value == 0 && starts_at_one(spec)) {
      tick = {1, "1"};
    }
    const float x = std::floor(frame.place({tick.value, y_min}).x) + 0.5F;
    ui.painter.line({x, y}, {x, y + 4}, ui.theme.outline);
    ui.painter.text({x, y + 14}, tick.label, {.colour = ui.theme.muted, .align = Align::centre});
  }
}

} // namespace

Vec ChartFrame::place(Point point) const {
  const double upwards = std::clamp((point.y - box.y_min) / box.height(), -100.0, 100.0);
  const double across = x_scale == AxisScale::linear
                            ? (point.x - box.x_min) / box.width()
                            : std::log(point.x / box.x_min) / std::log(box.x_max / box.x_min);
  return {plot.x +
              plot.width * static_cast<float>(x_scale == AxisScale::inverse ? 1 - across : across),
          plot.bottom() - plot.height * static_cast<float>(upwards)};
}

double ChartFrame::x_at(float screen_x) const {
  const double across = (screen_x - plot.x) / plot.width;
  return x_scale == AxisScale::linear
             ? box.x_min + box.width() * across
             : box.x_min * std::pow(box.x_max / box.x_min,
                                    x_scale == AxisScale::inverse ? 1 - across : across);
}

void draw_chart_lines(Ui& ui, const ChartFrame& frame, const Chart& spec) {
  for (const ChartSeries& series : spec.series) {
    std::vector<Vec> points;
    points.reserve(series.points.size());
    for (const Point point : series.points) {
      points.push_back(frame.place(point));
    }
    draw_stroke(ui.painter, points, series);
  }
}

ChartFrame draw_chart_frame(Ui& ui, Rect rect, const Chart& spec) {
  const float legend = draw_legend(ui, Rect(rect).cut_left(rect.width - spec.corner.x), spec);
  rect.cut_top(std::max(legend + gap, spec.corner.y));
  const Rect y_name = rect.cut_left(line_height);
  const Rect x_name = rect.cut_bottom(line_height);
  rect.cut_bottom(line_height + 2);
  rect.cut_right(gap);
  rect.height = std::floor(rect.height);

  ChartFrame frame{box_around(spec), {}, spec.x_scale};
  const auto most =
      static_cast<std::size_t>(std::max(rect.height / (rect.height > 240 ? 40 : 28), 2.0F));
  const std::vector<Tick> ticks = round_ticks(frame.box.y_min, frame.box.y_max, most);
  float labels = text_width("0.00");
  for (const Tick& tick : ticks) {
    labels = std::max(labels, text_width(tick.label));
  }
  rect.cut_left(std::min(std::ceil(labels) + 10, rect.width / 2));
  frame.plot = rect;

  draw_y_axis(ui, frame, ticks, spec.zero_line);
  draw_x_axis(ui, frame, spec);
  TextStyle style{.colour = ui.theme.muted, .align = Align::centre, .max_width = rect.width};
  ui.painter.text({rect.centre().x, x_name.centre().y}, spec.x_name, style);
  style.upwards = true;
  style.max_width = y_name.height;
  ui.painter.text({y_name.x + text_size / 2, rect.centre().y}, spec.y_name, style);
  return frame;
}

} // namespace knn::inline ui

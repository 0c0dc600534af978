#include "ui/views/plot/axes.hpp"

#include "plot/colouring.hpp"
#include "plot/description.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float tick_length = 4;
constexpr float name_room = 24;
/// From the plot down to the middle of the bottom axis's name.
constexpr float name_drop = 33;
constexpr float longest_label = 120;

std::size_t how_many_fit(double length, float each) {
  return static_cast<std::size_t>(std::max(length / each, 2.0));
}

float widest_label(const std::vector<Tick>& ticks) {
  float widest = 0;
  for (const Tick& tick : ticks) {
    widest = std::max(widest, text_width(tick.label));
  }
  return widest;
}

/// Few enough to fit, but one alone would give no scale.
std::vector<Tick> ticks_along(const Fitted& fitted, const Viewport& viewport, bool upwards) {
  const double length = upwards ? viewport.area.height() : viewport.area.width();
  const auto with_room = [&](float each) {
    return axis_ticks(fitted, viewport.shown, upwards, how_many_fit(length, each));
  };
  std::vector<Tick> ticks = with_room(56);
  const float least_room = upwards ? line_height + 4 : widest_label(ticks) + 16;
  if (ticks.size() < 3 || least_room > 56) {
    ticks = with_room(std::max(least_room, 36.0F));
  }
  return ticks.size() < 2 ? with_room(least_room * 0.8F) : ticks;
}

/// The middle of a pixel, where a thin line is crisp.
float crisp(float position) { return std::floor(position) + 0.5F; }

} // namespace

float left_axis_width(const Fitted& fitted, Rect plot) {
  if (fitted.plane.layout == Layout::strip) {
    return gap;
  }
  const float labels =
      widest_label(ticks_along(fitted, viewport_of(fitted.scene, to_box(plot)), true));
  return name_room + std::clamp(std::ceil(labels / 14) * 14, 28.0F, longest_label) + tick_length +
         2;
}

void draw_left_axis(const PlotCanvas& canvas, const Fitted& fitted, float width) {
  const Rect plot = canvas.rect();
  for (const Tick& tick : ticks_along(fitted, canvas.viewport, true)) {
    const float y = crisp(canvas.place({canvas.viewport.shown.x_min, tick.value}).y);
    canvas.painter.line({plot.x - tick_length, y}, {plot.x, y}, canvas.theme.outline);
    canvas.painter.text(
        {plot.x - tick_length - 3, std::clamp(y, plot.y + 5, plot.bottom())}, tick.label,
        {.colour = canvas.theme.muted, .align = Align::right, .max_width = longest_label});
  }
  canvas.painter.text({plot.x - width + name_room / 2 - 2, plot.centre().y},
                      axis_names(fitted).upwards,
                      {.colour = canvas.theme.text,
                       .align = Align::centre,
                       .upwards = true,
                       .max_width = plot.height});
}

void draw_bottom_axis(const PlotCanvas& canvas, const Fitted& fitted) {
  const Rect plot = canvas.rect();
  for (const Tick& tick : ticks_along(fitted, canvas.viewport, false)) {
    const float x = crisp(canvas.place({tick.value, canvas.viewport.shown.y_min}).x);
    canvas.painter.line({x, plot.bottom()}, {x, plot.bottom() + tick_length}, canvas.theme.outline);
    const float half = std::min(text_width(tick.label), plot.width) / 2;
    const float middle = std::clamp(x, plot.x + half - 3, plot.right() - half + 3);
    canvas.painter.text(
        {middle, plot.bottom() + 14}, tick.label,
        {.colour = canvas.theme.muted, .align = Align::centre, .max_width = plot.width});
  }
  canvas.painter.text(
      {plot.centre().x, plot.bottom() + name_drop}, axis_names(fitted).across,
      {.colour = canvas.theme.text, .align = Align::centre, .max_width = plot.width});
}

void draw_grid(const PlotCanvas& canvas, const Fitted& fitted) {
  const Rect plot = canvas.rect();
  const Colour colour = canvas.theme.line.faded(0.6F);
  for (const Tick& tick : ticks_along(fitted, canvas.viewport, false)) {
    const float x = crisp(canvas.place({tick.value, canvas.viewport.shown.y_min}).x);
    canvas.painter.line({x, plot.y}, {x, plot.bottom()}, colour);
  }
  for (const Tick& tick : ticks_along(fitted, canvas.viewport, true)) {
    const float y = crisp(canvas.place({canvas.viewport.shown.x_min, tick.value}).y);
    canvas.painter.line({plot.x, y}, {plot.right(), y}, colour);
  }
}

std::pair<double, double> colour_range(const Fitted& fitted) {
  if (!fitted.model) {
    return {0, 1};
  }
  const auto [low, high] = std::ranges::minmax(fitted.model->training().y);
  return {low, high};
}

Rect beside_bottom_name(Rect plot, const Fitted& fitted) {
  const float left = plot.centre().x + text_width(axis_names(fitted).across) / 2;
  return {left, plot.bottom() + name_drop - line_height / 2, plot.right() - left, line_height};
}

void draw_colour_bar(const PlotCanvas& canvas, const Fitted& fitted) {
  const Rect plot = canvas.rect();
  const Rect bar{plot.right() + gap, plot.y, 16, plot.height};
  const auto [low, high] = colour_range(fitted);
  constexpr int steps = 96;
  for (int step = 0; step < steps; ++step) {
    // Each step covers the foot of the one before, so that no seam shows.
    const float top = bar.y + bar.height * static_cast<float>(step) / steps;
    const double share = high > low ? 1 - (step + 0.5) / steps : 0;
    Rect rest{bar.x, top, bar.width, bar.bottom() - top};
    canvas.painter.fill_rect(rest.cut_right(5), to_colour(ramp_pixel(share)), 0);
    canvas.painter.fill_rect(rest, to_colour(surface_pixel(share, to_pixel(canvas.theme.page))), 0);
  }
  canvas.painter.stroke_rect(bar, canvas.theme.outline, 0, 1);
  const std::vector<Tick> ticks = high > low ? round_ticks(low, high, how_many_fit(bar.height, 48))
                                             : std::vector<Tick>{{low, rounded_text(low)}};
  for (const Tick& tick : ticks) {
    const auto share = static_cast<float>(high > low ? (tick.value - low) / (high - low) : 0.5);
    const float y = crisp(bar.bottom() - share * (bar.height - 1) - 1);
    canvas.painter.line({bar.right(), y}, {bar.right() + tick_length, y}, canvas.theme.outline);
    canvas.painter.text({bar.right() + tick_length + 3, std::max(y, bar.y + 5)}, tick.label,
                        {.colour = canvas.theme.muted, .max_width = 45});
  }
  canvas.painter.text({plot.right() + colour_bar_width - 9, bar.centre().y},
                      fitted.examples->target_name,
                      {.colour = canvas.theme.text,
                       .align = Align::centre,
                       .upwards = true,
                       .max_width = bar.height});
}

} // namespace knn::inline ui

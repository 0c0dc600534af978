#include "ui/kit/prose.hpp"

#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

Colour colour_of(const Theme& theme, Tone tone) {
  switch (tone) {
  case Tone::muted:
    return theme.muted;
  case Tone::good:
    return theme.good;
  case Tone::bad:
    return theme.bad;
  default:
    return theme.text;
  }
}

/// Text twins go by their order, so that one whose words change stays the same element.
Twin& add_words(Ui& ui, std::string_view role, std::string_view text, Rect rect) {
  Twin& twin = ui.twins.add(role, "", rect);
  twin.name = text;
  return twin;
}

float height_of(const std::vector<std::string_view>& lines) {
  return line_height * static_cast<float>(lines.size());
}

void draw_lines(Ui& ui, const std::vector<std::string_view>& lines, Rect rect,
                const TextStyle& style) {
  for (const std::string_view line : lines) {
    ui.painter.text({rect.x, rect.cut_top(line_height).centre().y}, line, style);
  }
}

void wrapped_words(Ui& ui, std::string_view role, std::string_view text, const TextStyle& style) {
  if (text.empty()) {
    return;
  }
  const auto lines = wrapped(text, column_width(), style.bold);
  const Rect rect = take(height_of(lines));
  draw_lines(ui, lines, rect, style);
  add_words(ui, role, text, rect);
}

struct BarColumns {
  float marker = 0;
  float label = 0;
  float value = 0;
};

void draw_bar(Ui& ui, Rect rect, const Bar& bar, const BarColumns& widths) {
  const Theme& theme = ui.theme;
  const float middle = rect.centre().y;
  const Rect marker = rect.cut_left(widths.marker);
  if (bar.marker) {
    draw_marker(ui.painter, theme, {marker.x + 7, middle}, 5.5F, *bar.marker);
  }
  ui.painter.text({rect.cut_left(widths.label + gap).x, middle}, bar.label,
                  {.colour = theme.text, .bold = bar.strong, .max_width = widths.label});
  ui.painter.text(
      {rect.cut_right(widths.value + gap).right(), middle}, bar.value,
      {.colour = bar.strong ? theme.text : theme.muted, .align = Align::right, .bold = bar.strong});
  Rect track = rect.inset(0, (rect.height - 10) / 2);
  ui.painter.fill_rect(track, theme.sunken, 4);
  const auto share = static_cast<float>(bar.share > 0 ? std::min(bar.share, 1.0) : 0);
  ui.painter.fill_rect(track.cut_left(track.width * share),
                       bar.marker ? class_colour(theme, *bar.marker) : theme.accent, 4);
}

} // namespace

void heading(Ui& ui, std::string_view text) {
  space(6);
  wrapped_words(ui, "heading", text, {.colour = ui.theme.text, .bold = true});
}

void paragraph(Ui& ui, std::string_view text, Tone tone) {
  wrapped_words(ui, "paragraph", text,
                {.colour = colour_of(ui.theme, tone), .bold = tone == Tone::strong});
}

void note(Ui& ui, std::string_view text) {
  const auto lines = wrapped(text, column_width() - 24);
  const Rect rect = take(height_of(lines) + 2 * gap);
  ui.painter.fill_rect(rect, ui.theme.warning_soft, corner_radius);
  draw_lines(ui, lines, rect.inset(12, gap), {.colour = ui.theme.warning});
  add_words(ui, "note", text, rect);
}

void figure(Ui& ui, std::string_view label, std::string_view value, std::string_view help) {
  const float value_width = std::min(text_width(value, true), column_width() * 0.7F);
  const auto lines = wrapped(label, column_width() - value_width - gap);
  const Rect rect = take(std::max(height_of(lines), line_height));
  draw_lines(ui, lines, rect, {.colour = ui.theme.text});
  ui.painter.text(
      {rect.right(), rect.y + line_height / 2}, value,
      {.colour = ui.theme.text, .align = Align::right, .bold = true, .max_width = value_width});
  add_words(ui, "paragraph", tr("{label}: {value}", label, value), rect).help = help;
}

void bars(Ui& ui, std::string_view name, std::span<const Bar> rows) {
  constexpr float pitch = 25;
  if (rows.empty()) {
    return;
  }
  Rect rect = take(pitch * static_cast<float>(rows.size()));
  BarColumns widths;
  for (const Bar& bar : rows) {
    widths.marker = bar.marker ? 22 : widths.marker;
    widths.label =
        std::clamp(std::ceil(text_width(bar.label, true)), widths.label, rect.width * 0.42F);
    widths.value = std::max(widths.value, std::ceil(text_width(bar.value, true)));
  }
  const Group list(ui, name, "list");
  for (const Bar& bar : rows) {
    const Rect line = rect.cut_top(pitch);
    ui.twins.add("listitem", bar.label, line).name = tr("{label}: {value}", bar.label, bar.value);
    if (in_sight(line)) {
      draw_bar(ui, line, bar, widths);
    }
  }
}

void spoken_text(Ui& ui, std::string_view text, Rect rect) {
  add_words(ui, "paragraph", text, rect);
}

void spoken_picture(Ui& ui, std::string_view description, Rect rect) {
  add_words(ui, "img", description, rect);
}

} // namespace knn::inline ui

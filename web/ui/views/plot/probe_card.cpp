#include "ui/views/plot/probe_card.hpp"

#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float padding = 10;
constexpr float card_width = 272;
constexpr float width_for_sentence = 200;
constexpr float slim_bar_height = 8;
constexpr float columns_height = 52;
constexpr std::size_t most_bars = 4;
constexpr std::size_t most_columns = 40;

/// Of the corners that the probe is not near, the one that covers the fewest points.
Rect place_card(const PlotCanvas& canvas, const Fitted& fitted, Vec probe, Vec size) {
  constexpr std::size_t sampled = 500;
  const std::size_t count = fitted.examples->y.size();
  const Rect room = canvas.rect().inset(gap);
  const auto cost = [&](Rect card) {
    std::size_t covered = 0;
    for (std::size_t example = 0; example < count; example += count / sampled + 1) {
      const Vec at = canvas.place(fitted.plane.position_of(*fitted.examples, example));
      covered += card.inset(-6).contains(at) ? 1 : 0;
    }
    return std::pair(card.inset(-std::min(70.0F, room.height / 5)).contains(probe), covered);
  };
  const float right = room.right() - size.x;
  const float bottom = room.bottom() - size.y;
  return std::ranges::min(
      {Rect{right, room.y, size.x, size.y}, Rect{room.x, room.y, size.x, size.y},
       Rect{right, bottom, size.x, size.y}, Rect{room.x, bottom, size.x, size.y}},
      {}, cost);
}

void draw_vote_rows(const PlotCanvas& canvas, const Fitted& fitted, const Explanation& explanation,
                    std::span<const VoteBar> bars, Rect room, float growth) {
  const Examples& examples = *fitted.examples;
  float label_width = 0;
  for (const VoteBar& bar : bars) {
    label_width =
        std::max(label_width, text_width(label_text(examples.classes[bar.position].label)));
  }
  label_width = std::min(label_width, 90.0F);
  for (const VoteBar& bar : bars) {
    const ClassInfo& info = examples.classes[bar.position];
    Rect row = room.cut_top(line_height);
    const float middle = row.centre().y;
    draw_marker(canvas.painter, canvas.theme, {row.cut_left(18).x + 6, middle}, 4.5F, info.style);
    canvas.painter.text({row.cut_left(label_width + gap).x, middle}, label_text(info.label),
                        {.colour = canvas.theme.text, .max_width = label_width + 1});
    const float amount_width =
        std::max(text_width(vote_amount(fitted, explanation, bars.front())), 16.0F) + gap;
    canvas.painter.text({row.cut_right(amount_width).right(), middle},
                        vote_amount(fitted, explanation, bar),
                        {.colour = canvas.theme.muted, .align = Align::right});
    Rect track = row.inset(0, 5.5F);
    canvas.painter.fill_rect(track, canvas.theme.sunken, 3);
    track.width = std::max(track.width * static_cast<float>(bar.share) * growth, 2.0F);
    canvas.painter.fill_rect(track, class_colour(canvas.theme, info.style), 3);
  }
}

void draw_stacked_votes(const PlotCanvas& canvas, const Examples& examples,
                        std::span<const VoteBar> bars, Rect room, float growth) {
  const float width = room.width * growth;
  for (const VoteBar& bar : bars) {
    Rect part = room.cut_left(width * static_cast<float>(bar.share));
    part.width = std::max(part.width - 2, 1.0F);
    canvas.painter.fill_rect(part, class_colour(canvas.theme, examples.classes[bar.position].style),
                             3);
  }
}

/// A column for each neighbour's value, nearest first, and a line at their average.
void draw_value_columns(const PlotCanvas& canvas, const Explanation& explanation, Rect room,
                        float growth) {
  const auto& neighbours = explanation.neighbours;
  const auto [least, most] = std::ranges::minmax(neighbours, {}, &ExplainedNeighbour::target);
  const double low = std::min(least.target, 0.0);
  const double span = std::max(most.target, 0.0) - low;
  const auto y_of = [&](double value) {
    return room.bottom() - room.height * static_cast<float>(span > 0 ? (value - low) / span : 0);
  };
  const std::size_t count = std::min(neighbours.size(), most_columns);
  const float pitch = room.width / static_cast<float>(count);
  const float width = std::min(pitch * 0.75F, 26.0F);
  for (std::size_t column = 0; column < count; ++column) {
    const float end = y_of(neighbours[column * neighbours.size() / count].target * growth);
    canvas.painter.fill_rect({room.x + pitch * (static_cast<float>(column) + 0.5F) - width / 2,
                              std::min(end, y_of(0)), width,
                              std::max(std::abs(end - y_of(0)), 1.0F)},
                             mix(canvas.theme.page, canvas.theme.outline, 0.6F), 2);
  }
  const float average = y_of(explanation.prediction);
  canvas.painter.line({room.x, average}, {room.right(), average}, canvas.theme.accent, 2);
}

} // namespace

bool has_room_for_card(Rect plot) { return plot.width >= 440 && plot.height >= 240; }

void draw_verdict_chart(const PlotCanvas& canvas, const Fitted& fitted,
                        const Explanation& explanation, Rect room, float growth) {
  if (fitted.examples->task == Task::classification) {
    draw_stacked_votes(canvas, *fitted.examples, vote_bars(explanation), room, growth);
  } else {
    draw_value_columns(canvas, explanation, room, growth);
  }
}

void draw_probe_card(const PlotCanvas& canvas, const Fitted& fitted, const ProbeReading& reading,
                     float growth) {
  const Rect plot = canvas.rect();
  const Explanation& explanation = reading.explanation;
  std::vector<VoteBar> bars = vote_bars(explanation);
  bars.resize(std::min(bars.size(), most_bars));
  const bool slim = !has_room_for_card(plot) || plot.height < 320;
  const float slim_height = bars.empty() ? 2 * slim_bar_height : slim_bar_height;
  const float full_height =
      bars.empty() ? columns_height : line_height * static_cast<float>(bars.size());
  const float chart = slim ? slim_height : full_height;

  const float width = std::min(card_width, plot.width - 2 * gap);
  const std::string verdict = width < width_for_sentence
                                  ? target_text(*fitted.examples, explanation.prediction)
                                  : verdict_text(fitted, explanation);
  const auto lines = wrapped(verdict, width - 2 * padding, true);
  const float height = line_height * static_cast<float>(lines.size()) + 4 + chart + 14;
  const Rect card = place_card(canvas, fitted, canvas.place(reading.at), {width, height});
  canvas.painter.fill_rect(card, canvas.theme.page.faded(0.94F), corner_radius);
  canvas.painter.stroke_rect(card, canvas.theme.line, corner_radius, 1);

  Rect room = card.inset(padding, 6);
  for (const std::string_view line : lines) {
    canvas.painter.text({room.x, room.cut_top(line_height).centre().y}, line,
                        {.colour = canvas.theme.text, .bold = true});
  }
  room = {room.x, room.y + 4, room.width, chart};
  if (slim || bars.empty()) {
    draw_verdict_chart(canvas, fitted, explanation, room, growth);
  } else {
    draw_vote_rows(canvas, fitted, explanation, bars, room, growth);
  }
}

} // namespace knn::inline ui

#include "ui/views/plot/pane_drawing.hpp"

#include "plot/description.hpp"
#include "ui/kit/fitted_text.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/views/plot/axes.hpp"
#include "ui/views/plot/probe_card.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

/// Narrower panes have their scores below the title, and the narrowest each on a line of its own.
constexpr float width_for_one_line = 310;
constexpr float width_for_two_lines = 180;
constexpr float header_padding = 2;
/// In a smaller pane of a comparison, the probe's card would hide what is being compared.
constexpr Vec size_for_card{250, 260};

/// The band shares its frame with the plot, so that no score can be taken for the next pane's.
void draw_header(const PlotCanvas& canvas, const PaneContent& content, float height) {
  const Rect plot = canvas.rect();
  const Rect band{plot.x - 1, plot.y - height, plot.width + 2, height};
  canvas.painter.fill_rect(band, canvas.theme.sunken, 0);
  canvas.painter.stroke_rect(band, canvas.theme.outline, 0, 1);
  const Rect room = band.inset(plot.width < width_for_two_lines ? 5 : gap, header_padding);
  Vec at{room.x, room.y + line_height / 2};
  canvas.painter.text(at, content.title,
                      {.colour = canvas.theme.text, .bold = true, .max_width = room.width});
  if (content.scores.empty()) {
    return;
  }
  TextStyle style{.colour = canvas.theme.text, .max_width = room.width};
  if (room.height < 2 * line_height) {
    const float spare = room.width - text_width(content.title, true) - gap;
    style.align = Align::right;
    for (const std::string& scores : {content.scores_line(), content.scores.back()}) {
      if (text_width(scores) <= spare) {
        canvas.painter.text({room.right(), at.y}, scores, style);
        break;
      }
    }
    return;
  }
  const std::vector<std::string> lines = room.height >= 3 * line_height ? content.scores
                                         : plot.width >= width_for_two_lines
                                             ? std::vector{content.scores_line()}
                                             : std::vector{content.scores.back()};
  for (const std::string& line : lines) {
    at.y += line_height;
    canvas.painter.text(at, line, style);
  }
}

void draw_ground(const PlotCanvas& canvas, ImageSink& images, const PaneContent& content) {
  const Theme& theme = canvas.theme;
  const bool is_curve = content.fitted.plane.layout == Layout::curve;
  const bool predicts = !content.withholds_answer();
  if (predicts && content.backdrop && !is_curve) {
    images.show_backdrop(canvas, *content.backdrop);
  } else {
    draw_grid(canvas, content.fitted);
  }
  if (predicts && content.disagreement && content.fitted.scene.settings.veil) {
    images.show(canvas, ImageSink::Layer::veil, veil_image(content.disagreement, theme, is_curve));
  }
  if (content.voronoi) {
    canvas.stroke(*content.voronoi, {theme.text.faded(0.3F)});
  }
  if (predicts && content.resamples) {
    const Colour colour = is_curve ? curve_colour(theme) : theme.text;
    canvas.stroke(content.resamples->lines,
                  {colour.faded(content.resamples->count > 15 ? 0.16F : 0.26F)});
  }
}

void draw_curves(const PlotCanvas& canvas, const PaneContent& content) {
  if (content.fitted.plane.layout == Layout::curve && content.backdrop &&
      !content.withholds_answer()) {
    canvas.stroke(content.backdrop->curve, {curve_colour(canvas.theme), 2.2F});
  }
  if (content.truth) {
    canvas.stroke(content.truth->lines, {canvas.theme.text, 2, true});
  }
}

void draw_empty_message(const PlotCanvas& canvas, const Fitted& fitted) {
  const std::string message = empty_caption(fitted);
  const auto lines = wrapped(message, canvas.rect().width - 4 * gap);
  Vec at = canvas.rect().centre() - Vec{0, line_height * static_cast<float>(lines.size() - 1) / 2};
  for (const std::string_view line : lines) {
    const float width = text_width(line) + 2 * gap;
    canvas.painter.fill_rect({at.x - width / 2, at.y - line_height / 2, width, line_height},
                             canvas.theme.page, 0);
    canvas.painter.text(at, line, {.colour = canvas.theme.muted, .align = Align::centre});
    at.y += line_height;
  }
}

void draw_answer_tag(const PlotCanvas& canvas, const std::string& answer) {
  const float width = text_width(answer, true) + gap;
  Rect foot = canvas.rect().cut_bottom(line_height + (width > canvas.rect().width ? 6.0F : 0.0F));
  const Rect tag = foot.cut_left(std::min(width, foot.width));
  canvas.painter.fill_rect(tag, canvas.theme.page, 0);
  draw_fitted_label(
      canvas.painter, tag.centre(), answer,
      {.colour = canvas.theme.text, .align = Align::centre, .bold = true, .max_width = tag.width});
}

/// Along the pane's foot: the votes as a bar, or the predicted value.
void draw_small_verdict(const PlotCanvas& canvas, const PaneContent& content) {
  const Explanation& explanation = content.probe->explanation;
  Rect plot = canvas.rect();
  if (content.fitted.examples->task == Task::classification) {
    const Rect foot = plot.cut_bottom(plot.height < 120 ? 9 : 14);
    canvas.painter.fill_rect(foot, canvas.theme.page, 0);
    draw_verdict_chart(canvas, content.fitted, explanation, foot.inset(2),
                       content.probe_look.progress);
    return;
  }
  draw_answer_tag(canvas, target_text(*content.fitted.examples, explanation.prediction));
}

void draw_examples(const PlotCanvas& canvas, ImageSink& images, const PaneContent& content) {
  const Fitted& fitted = content.fitted;
  const Markers markers(fitted, canvas.theme, canvas.viewport.area);
  const bool is_crowd = fitted.examples->y.size() > most_single_markers;
  if (content.assessed && fitted.plane.layout == Layout::curve && !content.withholds_answer()) {
    draw_residuals(canvas, fitted, *content.assessed);
  }
  // A crowd would bury the lines, whereas single markers look best on top of them.
  if (content.crowd) {
    images.show(canvas, ImageSink::Layer::crowd, crowd_image(*content.crowd));
  }
  draw_curves(canvas, content);
  if (content.probe) {
    draw_probe_lines(canvas, fitted, *content.probe, content.probe_look);
  }
  if (!is_crowd) {
    markers.draw_all(canvas, content.assessed.get());
  }
  for (const auto& [example, predicted] : content.outvoted) {
    markers.badge(canvas, canvas.place(markers.position(example)), predicted);
  }
  if (content.probe) {
    draw_probe_marks(canvas, fitted, markers, *content.probe, content.probe_look);
  } else if (fitted.scene.probe && !fitted.scene.hides(page_part.probe)) {
    draw_pin(canvas, *fitted.scene.probe);
  }
  markers.ring(canvas, content.highlighted, canvas.theme.accent);
}

} // namespace

float pane_title_height(float plot_width) {
  return (plot_width < width_for_two_lines  ? 3.0F
          : plot_width < width_for_one_line ? 2.0F
                                            : 1.0F) *
             line_height +
         2 * header_padding;
}

float tie_key_width() { return std::ceil(text_width(tr("tied vote"))) + 30; }

void draw_tie_key(Painter& painter, const Theme& theme, Vec at) {
  const Rect swatch{std::round(at.x), std::round(at.y) - 8, 16, 16};
  painter.push_clip(swatch);
  for (int stripe = 1; stripe <= 4; ++stripe) {
    const float reach = 7 * static_cast<float>(stripe) - 1;
    painter.line(swatch.corner() + Vec{reach, 0}, swatch.corner() + Vec{0, reach}, theme.outline,
                 1.2F);
  }
  painter.pop_clip();
  painter.stroke_rect(swatch, theme.outline, 2, 1);
  painter.text(at + Vec{23, 0}, tr("tied vote"), {.colour = theme.muted});
}

bool draw_tie_key_in(Painter& painter, const Theme& theme, Rect room) {
  const bool fits = room.width >= tie_key_width() + gap;
  if (fits) {
    draw_tie_key(painter, theme, {room.right() - tie_key_width(), room.centre().y});
  }
  return fits;
}

Colour curve_colour(const Theme& theme) { return class_colour(theme, 4); }

void ImageSink::show_backdrop(const PlotCanvas& canvas, const Backdrop& backdrop) {
  show(canvas, Layer::backdrop, backdrop_image(backdrop, canvas.theme, density()));
}

void draw_pane(const PlotCanvas& canvas, ImageSink& images, const PanePlace& place,
               const PaneContent& content) {
  const Fitted& fitted = content.fitted;
  canvas.painter.push_clip(place.plot);
  draw_ground(canvas, images, content);
  draw_examples(canvas, images, content);
  if (fitted.examples->y.empty()) {
    draw_empty_message(canvas, fitted);
  }
  const bool is_small = place.plot.width < size_for_card.x || place.plot.height < size_for_card.y;
  if (!content.rival_answer.empty()) {
    draw_answer_tag(canvas, content.rival_answer);
  } else if (place.header > 0 && is_small && content.shows_verdict()) {
    draw_small_verdict(canvas, content);
  } else if (place.probe_card && content.shows_verdict()) {
    draw_probe_card(canvas, fitted, *content.probe, content.probe_look.progress);
  }
  canvas.painter.pop_clip();
  canvas.painter.stroke_rect(place.plot.inset(-1), canvas.theme.outline, 0, 1);

  if (place.left_axis > 0) {
    draw_left_axis(canvas, fitted, place.left_axis);
  }
  if (place.bottom_axis) {
    draw_bottom_axis(canvas, fitted);
  }
  if (place.colour_bar) {
    draw_colour_bar(canvas, fitted);
  }
  if (!content.title.empty()) {
    draw_header(canvas, content, place.header);
  }
}

} // namespace knn::inline ui

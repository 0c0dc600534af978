#include "ui/views/scores/roc_view.hpp"
#include "ui/views/scores/positive_class.hpp"

#include "analysis/comparison.hpp"
#include "analysis/score_words.hpp"
#include "knn/model.hpp"
#include "text/words.hpp"
#include "ui/kit/area.hpp"
#include "ui/kit/chart_frame.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/panel/settings_panel.hpp"
#include "ui/stage/chart_height.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/view.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr float height_in_panel = 270;

void draw_controls(Ui& ui, const Fitted& fitted) {
  draw_positive_class(ui, fitted);
  if (std::ranges::count(rare_settings(ui).featured, setting_key.threshold) == 0) {
    setting_control(ui, setting_key.threshold);
  }
}

/// What a reader could not tell from the controls.
std::string caveat(const Fitted& fitted) {
  const std::string& named = fitted.scene.settings.positive;
  if (!named.empty() && named != positive_name(fitted)) {
    return tr("There is no class {name}, so {class} is the positive one.", in_quotes(named),
              positive_name(fitted));
  }
  return fitted.examples->classes.size() > 2 && !fitted.model->options().has_threshold()
             ? tr("At 0.5 the largest share wins, even if it is below a half.")
             : "";
}

/// The corners that a threshold can reach. No share is above a threshold and also 0.
std::span<const std::size_t> reachable(const RocAssessment& roc) {
  return std::span(roc.corners)
      .first(roc.corners.size() - (roc.curve.back().least_score > 0 ? 0 : 1));
}

std::size_t corner_near(const ChartFrame& frame, const RocAssessment& roc, Vec at) {
  const auto corners = reachable(roc);
  return std::ranges::min_element(corners, {},
                                  [&](std::size_t index) {
                                    const Vec apart = frame.place(roc.rates(roc.curve[index])) - at;
                                    return apart.x * apart.x + apart.y * apart.y;
                                  }) -
         corners.begin();
}

/// The corner that was clicked, dragged to or stepped to from `corner`.
std::size_t picked_corner(Ui& ui, const ChartFrame& frame, const RocAssessment& roc,
                          const AreaState& state, std::size_t corner) {
  using Kind = Input::Kind;
  const std::size_t last = reachable(roc).size() - 1;
  double& held = ui.memory(state.id);
  for (const Input& input : state.inputs) {
    if (input.kind == Kind::key) {
      const std::string_view key = input.text;
      corner = key == "ArrowRight" || key == "ArrowUp"    ? std::min(corner + 1, last)
               : key == "ArrowLeft" || key == "ArrowDown" ? std::max<std::size_t>(corner, 1) - 1
               : key == "Home"                            ? 0
               : key == "End"                             ? last
                                                          : corner;
      continue;
    }
    held = input.kind == Kind::press || input.kind == Kind::drag ? 1 : 0;
    // A finger's press may be the start of a scroll.
    const bool moves = !input.touch || input.kind == Kind::drag;
    if (input.kind == Kind::release || (held != 0 && moves)) {
      corner = corner_near(frame, roc, input.at);
    }
  }
  if (held != 0) {
    ui.gesture(true);
  }
  return corner;
}

void pick_threshold(Ui& ui, const ChartFrame& frame, const RocAssessment& roc,
                    const AreaState& state) {
  const auto corners = reachable(roc);
  const double threshold = ui.scene().settings.model.threshold;
  const auto counted = std::ranges::count_if(
      corners, [&](std::size_t index) { return roc.curve[index].least_score > threshold; });
  const auto now = static_cast<std::size_t>(counted - 1);
  if (const std::size_t picked = picked_corner(ui, frame, roc, state, now); picked != now) {
    const bool two_classes = ui.workspace.fitted().examples->classes.size() == 2;
    ui.set(setting_key.threshold, threshold_for(roc.curve, corners[picked], two_classes));
  }
  if (state.hover) {
    const RocPoint& point = roc.curve[corners[corner_near(frame, roc, *state.hover)]];
    ui.painter.stroke_circle(frame.place(roc.rates(point)), 7, ui.theme.outline, 2);
  }
}

ChartSeries series_of(const Ui& ui, const RocAssessment& roc, bool linear) {
  ChartSeries series{tr("{model}: AUC {area}",
                        linear ? rival_name(Task::classification) : tr("k-NN"),
                        score_text(roc.area)),
                     {},
                     linear ? warm_series_colour(ui.theme) : ui.theme.accent,
                     linear ? Stroke::dashed : Stroke::solid};
  for (const std::size_t index : roc.corners) {
    series.points.push_back(roc.rates(roc.curve[index]));
  }
  return series;
}

void draw_handle(Ui& ui, const ChartFrame& frame, Point rates, double threshold) {
  const Vec at = frame.place(rates);
  const std::string number = rounded_text(threshold, 3);
  const std::string label = frame.plot.width < 180 ? number : tr("Threshold {threshold}", number);
  const float width = text_width(label, true) + 12;
  // Below and to the right of a curve there is room.
  const Rect tag{std::min(at.x + 12, frame.plot.right() - width),
                 at.y + 40 < frame.plot.bottom() ? at.y + 12 : at.y - 12 - line_height, width,
                 line_height};
  ui.painter.fill_rect(tag, ui.theme.accent, 5);
  ui.painter.text(tag.centre(), label,
                  {.colour = ui.theme.on_accent, .align = Align::centre, .bold = true});
  ui.painter.fill_circle(at, 9, ui.theme.surface);
  ui.painter.fill_circle(at, 7, ui.theme.accent);
}

class LargeRoc : public View {
public:
  void draw_in(Ui& ui, Rect rect) override {
    if (choose_model_or_explain(ui, *results_)) {
      rect.cut_top(take(0).y - rect.y);
      space(-gap);
      view_->draw_in(ui, *results_, rect);
    }
  }
  Vec least_room() const override { return {440, 440}; }

private:
  std::shared_ptr<ScoreResults> results_ = shared_state<ScoreResults>();
  std::shared_ptr<RocView> view_ = shared_state<RocView>();
};

const StageRegistration registration(stage_view.roc, make_view<LargeRoc>);

} // namespace

void RocView::draw(Ui& ui, ScoreResults& results) {
  draw_controls(ui, results.fitted());
  paragraph(ui, draw_chart(ui, results, take(height_in_panel)));
  paragraph(ui, caveat(results.fitted()), Tone::muted);
}

void RocView::draw_in(Ui& ui, ScoreResults& results, Rect rect) {
  constexpr float side_width = 250;
  const auto draw_rest = [&](const std::string& words) {
    // The words come last, so that the slider holds still when their length changes.
    if (!ui.for_file) {
      draw_controls(ui, results.fitted());
    }
    paragraph(ui, words);
    paragraph(ui, caveat(results.fitted()), Tone::muted);
  };
  if (!ui.for_file && rect.width - side_width > std::max(0.8F * rect.height, 300.0F)) {
    Rect room = take(rect.height - gap);
    const Rect side = room.cut_right(side_width);
    room.cut_right(2 * gap);
    const std::string words = draw_chart(ui, results, room);
    const Stack column(side);
    draw_rest(words);
    return;
  }
  // Where room is short, the picture gets it and the rest is scrolled to.
  const float controls = ui.for_file ? 0 : 3 * (ui.control_height() + gap);
  const float below = rect.height - controls > 300 ? controls + 2 * line_height : 0;
  draw_rest(draw_chart(ui, results, take(chart_height(rect, below))));
}

std::string RocView::draw_chart(Ui& ui, ScoreResults& results, Rect room) {
  const Fitted& fitted = results.fitted();
  const std::size_t positive = fitted.model->options().positive;
  const EvaluationMethod method = roc_key(fitted, detailed_method(ui), false).method;
  const Assessment* result = results.update(ui, method);
  const bool is_scored = result != nullptr && result->obstacle.empty() &&
                         result->source->classes.size() == fitted.examples->classes.size();

  Chart spec{.name = tr("ROC curve"),
             .x_name = tr("False positive rate"),
             .y_name = tr("Recall of {class}", positive_name(fitted)),
             .series = {{"", {{0, 0}, {1, 1}}, ui.theme.outline, Stroke::dotted}},
             .whole_x = false};
  std::shared_ptr<const RocAssessment> own;
  for (const bool linear : {false, true}) {
    if (linear && fitted.scene.settings.compare != Compare::linear) {
      continue;
    }
    const RocKey key = roc_key(fitted, method, linear);
    const auto roc = curves_[linear ? 1 : 0].show(ui.workspace, tr("Scoring"), key,
                                                  [=] { return assess_roc(fitted, key); });
    own = linear == (fitted.linear != nullptr) ? roc : own;
    if (roc && roc->area) {
      spec.series.push_back(series_of(ui, *roc, linear));
      spec.description += spec.series.back().name + ". ";
    }
  }
  room = room.inset(std::max(room.width - 1.2F * room.height - 100, 0.0F) / 2, 0);
  const ChartFrame frame = draw_chart_frame(ui, room, spec);
  spoken_text(ui, spec.description, {room.x, room.y, room.width, line_height});
  const bool picks = own && own->area && ui.scene().offers(setting_key.threshold) && !ui.for_file;
  const AreaState state =
      area(ui, spec.name, frame.plot,
           {.description = spec.description + (picks ? tr("Arrow keys move the threshold.") : ""),
            .cursor = picks ? "pointer" : "default"});
  draw_chart_lines(ui, frame, spec);
  if (picks) {
    pick_threshold(ui, frame, *own, state);
  }
  if (own && !own->area) {
    return own->obstacle.empty() ? tr("The curve needs points of {class} and of another class.",
                                      positive_name(fitted))
                                 : obstacle_sentence(own->obstacle);
  }
  if (own && is_scored) {
    draw_handle(ui, frame, own->rates(operating_point(*result, positive)),
                fitted.model->options().threshold);
  }
  return is_scored ? tr("{title}: {text}", tr(words_for(method).name),
                        operating_sentence(*result, positive))
                   : "";
}

} // namespace knn::inline ui

// Cross-validation round by round: which fold is held out, its score, and the mean so far.
#include "analysis/fold_fit.hpp"
#include "analysis/score_words.hpp"
#include "analysis/validation_studies.hpp"
#include "ui/kit/area.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/validation/study.hpp"
#include "ui/views/view.hpp"

#include <cmath>
#include <numeric>

namespace knn::inline ui {
namespace {

constexpr double seconds_a_fold = 1.4;
constexpr Icon::Path pause_icon = "8 5 8 19, 16 5 16 19";

bool go_to(Ui& ui, std::size_t fold) { return ui.set(setting_key.fold, static_cast<double>(fold)); }

/// One round: a bar of all the training points, in which the fold that is held out is hollow.
void draw_round(Ui& ui, Rect bar, const FoldScores& scores, std::size_t round, float strength) {
  const auto rows = static_cast<float>(std::reduce(scores.sizes.begin(), scores.sizes.end()));
  const Colour fill = ui.theme.accent.faded(0.45F * strength);
  const Colour edge = warm_series_colour(ui.theme).faded(strength);
  const float whole = bar.width;
  for (std::size_t fold = 0; fold < scores.sizes.size(); ++fold) {
    Rect part = bar.cut_left(whole * static_cast<float>(scores.sizes[fold]) / rows);
    part.width -= part.width > 10 ? 3 : 0;
    if (fold == round) {
      ui.painter.stroke_rect(part, edge, part.height > 10 ? 4 : 0, std::min(part.height / 2, 2.5F));
    } else if (part.width > 0) {
      ui.painter.fill_rect(part, fill, part.height > 10 && part.width > 8 ? 4 : 0);
    }
  }
}

void draw_key(Ui& ui, Rect row) {
  const float middle = row.centre().y;
  const std::string trains = tr("Trained on");
  ui.painter.fill_rect({row.x, middle - 7, 20, 14}, ui.theme.accent.faded(0.45F), 4);
  ui.painter.text({row.x + 26, middle}, trains, {.colour = ui.theme.text});
  row.cut_left(text_width(trains) + 44);
  ui.painter.stroke_rect({row.x, middle - 7, 20, 14}, warm_series_colour(ui.theme), 4, 2.5F);
  ui.painter.text({row.x + 26, middle}, tr("Held out"), {.colour = ui.theme.text});
}

class FoldsView : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {440, 380}; }

private:
  void draw_buttons(Ui& ui, std::size_t count);
  void advance(Ui& ui, std::size_t count);
  void draw_diagram(Ui& ui, Rect rect, const FoldScores& scores, const std::string& words);

  Live<std::pair<AssessmentKey, std::size_t>, FoldScores> scores_{WhenLate::mark};
  /// While it plays: when the next fold is due.
  std::optional<double> due_;
  /// The fold of the last frame, which a screen reader has heard of.
  std::size_t heard_ = 0;
};

void FoldsView::advance(Ui& ui, std::size_t count) {
  const std::size_t fold = current_fold(ui.scene().settings);
  // Each fold waits for its picture, however large the table is.
  if (due_ && ui.time >= *due_ && !ui.workspace.scheduler().activity()) {
    due_ = ui.time + seconds_a_fold;
    if (fold >= count || !go_to(ui, fold + 1) || fold + 1 == count) {
      due_.reset();
    }
  }
  if (due_) {
    ui.animate();
  }
}

void FoldsView::draw_buttons(Ui& ui, std::size_t count) {
  const std::size_t fold = current_fold(ui.scene().settings);
  const std::string locked = lock_reason(ui, setting_key.fold);
  Flow flow(ui);
  const auto press = [&](const std::string& label, Button look) {
    look.disabled = locked.empty() ? look.disabled : locked;
    look.at = flow.next(button_width(ui, label, look));
    return button(ui, label, look);
  };
  if (press(due_ ? tr("Pause") : tr("Play the folds"),
            {.id = "play", .icon = due_ ? pause_icon : Icon::play})) {
    due_ = due_ || !go_to(ui, fold < count ? fold : 1) ? std::nullopt
                                                       : std::optional(ui.time + seconds_a_fold);
    ui.animate();
  }
  for (const bool forwards : {false, true}) {
    if (press(forwards ? tr("Next fold") : tr("Previous fold"),
              {.icon = forwards ? Icon::right : Icon::left, .icon_only = true})) {
      due_.reset();
      go_to(ui, (fold + (forwards ? count : count - 2)) % count + 1);
    }
  }
}

void FoldsView::draw_diagram(Ui& ui, Rect rect, const FoldScores& scores,
                             const std::string& words) {
  const std::size_t count = scores.sizes.size();
  const std::size_t reached = std::min(current_fold(ui.scene().settings), count);
  const Task task = ui.workspace.fitted().examples->task;
  const Measure measure = defined_measure(scores.performances);
  const Rect head = rect.cut_top(line_height + 4);
  draw_key(ui, head);
  TextStyle style{.colour = ui.theme.muted, .align = Align::right};
  ui.painter.text({head.right(), head.centre().y}, tr(reading_name(task, measure)), style);

  const float step = rect.height / static_cast<float>(count);
  const AreaState state = area(ui, tr("Diagram of the folds"), rect,
                               {words + " " + tr("The arrow keys change the fold."), "pointer"});
  for (const Input& input : state.inputs) {
    const double by_key = input.text == "ArrowDown" || input.text == "ArrowRight" ? 1
                          : input.text == "ArrowUp" || input.text == "ArrowLeft"  ? -1
                                                                                  : 0;
    if (input.kind == Input::Kind::release || by_key != 0) {
      const double fold = by_key != 0 ? static_cast<double>(reached) + by_key
                                      : std::ceil((input.at.y - rect.y) / step);
      due_.reset();
      go_to(ui, static_cast<std::size_t>(std::clamp(fold, 1.0, static_cast<double>(count))));
    }
  }

  const float name_width = text_width(tr("Fold {fold}", count), true) + gap;
  for (std::size_t round = 0; round < count; ++round) {
    Rect row = rect.cut_top(step);
    const bool is_current = round + 1 == reached;
    const bool is_done = round < reached;
    const Rect name = row.cut_left(name_width);
    const Rect value = row.cut_right(62);
    draw_round(ui, row.inset(0, step * 0.14F), scores, round,
               is_current ? 1
               : is_done  ? 0.6F
                          : 0.25F);
    // Among many folds, only the current one has room for words.
    if (step >= text_size || is_current) {
      style = {.colour = is_done ? ui.theme.text : ui.theme.muted, .bold = is_current};
      ui.painter.text({name.x, name.centre().y}, tr("Fold {fold}", round + 1), style);
      style.align = Align::right;
      ui.painter.text(
          {value.right(), value.centre().y},
          is_done ? reading_text(task, measure, reading_of(scores.performances[round], measure))
                  : "",
          style);
    }
  }
}

void FoldsView::draw_in(Ui& ui, Rect rect) {
  const auto scores = study(ui, scores_, fold_scores);
  if (!scores) {
    due_.reset();
    return;
  }
  const std::size_t count = scores->sizes.size();
  if (!ui.for_file && !ui.scene().hides(setting_key.fold)) {
    advance(ui, count);
    draw_buttons(ui, count);
  }
  const std::size_t reached = std::min(current_fold(ui.scene().settings), count);
  const Task task = ui.workspace.fitted().examples->task;
  const Measure measure = defined_measure(scores->performances);
  const auto text = [&](const Performance& of) {
    return reading_text(task, measure, reading_of(of, measure));
  };
  const MeanPerformance so_far = mean_performance(std::span(scores->performances).first(reached));
  const std::string mean = reached == count ? tr("Mean of all {folds} folds: {mean} ± {deviation}.",
                                                 count, text(so_far.mean), text(so_far.deviation))
                                            : tr("Mean so far: {mean}.", text(so_far.mean));
  const std::string words = tr("Fold {fold} of {folds}: {score}.", reached, count,
                               text(scores->performances[reached - 1])) +
                            " " + mean;
  if (const std::size_t before = std::exchange(heard_, reached); before != 0 && before != reached) {
    ui.announce(words);
  }

  const float room = rect.bottom() - take(0).y - 2 * (line_height + gap) - gap;
  space(-gap);
  const float wanted = line_height + 4 + 52 * static_cast<float>(count);
  draw_diagram(ui, take(std::min(std::max(room, 130.0F), wanted)), *scores, words);
  paragraph(ui, mean, Tone::strong);
  if (scores->untouched > 0) {
    paragraph(ui, tr("The test points are in no fold."), Tone::muted);
  }
}

const StageRegistration registration(stage_view.folds, make_view<FoldsView>);

} // namespace
} // namespace knn::inline ui

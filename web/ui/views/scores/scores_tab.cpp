// How good the model is: the split, four scores beside a baseline, and one of them in detail.
#include "analysis/assessment.hpp"
#include "analysis/live.hpp"
#include "analysis/score_words.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/pane_choice.hpp"
#include "ui/views/scores/scores_details.hpp"
#include "ui/views/view.hpp"

#include <array>

namespace knn::inline ui {
namespace {

std::size_t slot(EvaluationMethod method) { return static_cast<std::size_t>(method); }

void draw_split(Ui& ui, const Examples& examples) {
  setting_control(ui, setting_key.test_size);
  if (!examples.test.empty()) {
    paragraph(
        ui,
        tr("{training}, {test} (hollow).",
           tr_count("{count} training point", "{count} training points", examples.train.size()),
           tr_count("{count} test point", "{count} test points", examples.test.size())),
        Tone::muted);
  }
}

void draw_shuffling(Ui& ui) {
  constexpr std::array keys = {setting_key.seed, setting_key.stratify, setting_key.folds};
  const auto shown = [&](SettingKey key) { return setting_shown(ui, key); };
  if (std::ranges::count_if(keys, shown) > 1 && !fold(ui, tr("Seed and folds"))) {
    space(-gap);
    return;
  }
  for (const SettingKey key : keys) {
    setting_control(ui, key);
  }
}

void draw_glossary(Ui& ui, std::span<const EvaluationMethod> methods, Task task) {
  if (!fold(ui, tr("What these scores mean"))) {
    space(-gap);
    return;
  }
  const bool classifies = task == Task::classification;
  paragraph(ui,
            classifies
                ? tr("Accuracy is the share of points that get the right class: 1 is perfect.")
                : tr("R² is 1 for perfect predictions, 0 for ones no better than the mean, and "
                     "negative for worse."),
            Tone::muted);
  for (const EvaluationMethod method : methods) {
    const MethodWords& words = words_for(method);
    paragraph(ui, tr("{title}: {text}", tr(words.name), tr(words.meaning)), Tone::muted);
  }
  paragraph(ui,
            classifies
                ? tr("Baseline: The score for always answering with the commonest class.")
                : tr("Baseline: The score for always answering with the training points’ mean."),
            Tone::muted);
}

class ScoresTab : public View {
public:
  void draw(Ui& ui) override;

private:
  /// Tells a screen reader the score whenever it settles on another value.
  void announce(Ui& ui, EvaluationMethod method);
  void draw_summary(Ui& ui, std::span<const EvaluationMethod> methods);
  void draw_details(Ui& ui, std::span<const EvaluationMethod> methods);

  PaneChoice pane_;
  /// By `EvaluationMethod`. A result is null while there is none to show.
  std::array<Live<AssessmentKey, Assessment>, 4> live_;
  std::array<std::shared_ptr<const Assessment>, 4> results_;
  std::optional<EvaluationMethod> chosen_;
  std::string announced_;
  ClassDetails classes_;
};

void ScoresTab::draw_summary(Ui& ui, std::span<const EvaluationMethod> methods) {
  const Task task = ui.workspace.fitted().examples->task;
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const EvaluationMethod method = methods[row];
    const Assessment* result = results_[slot(method)].get();
    if (column == 0) {
      return {tr(words_for(method).name)};
    }
    if (result == nullptr || !result->obstacle.empty()) {
      return {.text = result == nullptr ? "…" : "–", .muted = true};
    }
    if (column == 2) {
      return {.text = score_text(result->baseline.score), .muted = true};
    }
    return {.text = score_text(result->performance.score), .bold = true};
  };
  grid(ui, {.name = tr("Scores"),
            .columns = {{tr("Measured by")},
                        {tr(reading_name(task, Measure::score)), Align::right},
                        {tr("Baseline"), Align::right}},
            .rows = methods.size(),
            .cell = cell,
            .row_headers = true});
  bool undefined = false;
  for (const EvaluationMethod method : methods) {
    if (const Assessment* result = results_[slot(method)].get()) {
      paragraph(ui, obstacle_sentence(result->obstacle), Tone::muted);
      undefined = undefined || (result->obstacle.empty() && !result->performance.score);
    }
  }
  if (undefined) {
    paragraph(ui, tr(undefined_score_reason), Tone::muted);
  }
}

void ScoresTab::draw_details(Ui& ui, std::span<const EvaluationMethod> methods) {
  const Examples& examples = *ui.workspace.fitted().examples;
  if (chosen_ && std::ranges::count(methods, *chosen_) == 0) {
    chosen_.reset();
  }
  const EvaluationMethod shown = chosen_.value_or(headline_method(examples));
  std::vector<Item> choices;
  for (const EvaluationMethod method : methods) {
    choices.push_back({tr(words_for(method).name), tr(words_for(method).meaning)});
  }
  divider(ui);
  const auto current =
      static_cast<std::size_t>(std::ranges::find(methods, shown) - methods.begin());
  if (const auto picked =
          dropdown(ui, tr("Details of"), choices, current,
                   {.help = tr("Which of the scores above is broken down below.")})) {
    chosen_ = methods[*picked];
    ui.animate();
  }
  const Assessment* result = results_[slot(shown)].get();
  if (result == nullptr || !result->obstacle.empty()) {
    return;
  }
  paragraph(ui, result_sentence(*result));
  if (examples.task == Task::classification) {
    classes_.draw(ui, *result);
  } else {
    draw_regression_details(ui, *result);
  }
}

void ScoresTab::announce(Ui& ui, EvaluationMethod method) {
  const Assessment* result = results_[slot(method)].get();
  if (!live_[slot(method)].current() || !ui.workspace.is_current() ||
      ui.workspace.session().in_gesture() || !result->obstacle.empty()) {
    return;
  }
  const std::string text = tr("{method} {measure}: {score}.", tr(words_for(method).name),
                              tr(reading_name(result->source->task, Measure::score)),
                              score_text(result->performance.score));
  if (std::exchange(announced_, text) != text) {
    ui.announce(text);
  }
}

void ScoresTab::draw(Ui& ui) {
  const Fitted& own = ui.workspace.fitted();
  const Examples& examples = *own.examples;
  draw_split(ui, examples);
  if (!own.model) {
    paragraph(ui, tr("Add some points, and this tab shows how often the model is right."),
              Tone::muted);
    return;
  }
  draw_shuffling(ui);
  const Fitted fitted = pane_.draw(ui);
  if (!fitted.model) {
    return;
  }

  // Work is done in the order asked, so the score that matters most comes first.
  const auto update = [&](EvaluationMethod method) {
    results_[slot(method)] =
        live_[slot(method)].show(ui.workspace, tr("Scoring"), assessment_key(fitted, method),
                                 [fitted, method] { return assess(fitted, method); });
  };
  update(headline_method(examples));
  std::vector<EvaluationMethod> methods(all_methods.begin(), all_methods.end());
  if (examples.test.empty()) {
    std::erase(methods, EvaluationMethod::test);
  }
  std::ranges::for_each(methods, update);

  announce(ui, headline_method(examples));
  draw_summary(ui, methods);
  draw_glossary(ui, methods, examples.task);
  draw_details(ui, methods);
  // The script is of the scene's own model.
  if (!ui.scene().hides(page_part.exporting) && fitted.model->options() == own.model->options()) {
    space();
    if (button(
            ui, tr("Copy as Python"),
            {.help = tr("Shows a scikit-learn script that repeats this model, split and scores."),
             .disabled = lock_reason(ui, page_part.exporting),
             .icon = Icon::copy})) {
      ui.request("python");
    }
  }
}

const ViewRegistration registration(page_part.scores, make_view<ScoresTab>);

} // namespace
} // namespace knn::inline ui

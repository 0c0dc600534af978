// How good the model is: the split, four scores beside a baseline, and one of them in detail.
#include "analysis/assessment.hpp"
#include "analysis/score_words.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/enlarge.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/scores/confusion_matrix.hpp"
#include "ui/views/scores/roc_view.hpp"
#include "ui/views/scores/score_cautions.hpp"
#include "ui/views/scores/score_results.hpp"
#include "ui/views/scores/scores_details.hpp"
#include "ui/views/validation/study.hpp"
#include "ui/views/view.hpp"

#include <array>

namespace knn::inline ui {
namespace {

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

void draw_details_choice(Ui& ui, std::span<const EvaluationMethod> methods) {
  const Setting& row = setting(setting_key.details_of);
  std::vector<Item> choices;
  for (const EvaluationMethod method : methods) {
    choices.push_back({tr(words_for(method).name), tr(words_for(method).meaning)});
  }
  const auto current =
      static_cast<std::size_t>(std::ranges::find(methods, detailed_method(ui)) - methods.begin());
  if (const auto picked = dropdown(ui, tr(row.label), choices, current,
                                   {.help = tr(row.help), .disabled = lock_reason(ui, row)})) {
    ui.set(row, details_value(methods[*picked]));
  }
}

class ScoresTab : public View {
public:
  void draw(Ui& ui) override;

private:
  /// Tells a screen reader the score whenever it settles on another value.
  void announce(Ui& ui, EvaluationMethod method);
  void draw_details(Ui& ui);

  std::shared_ptr<ScoreResults> results_ = shared_state<ScoreResults>();
  std::shared_ptr<ConfusionMatrix> matrix_ = shared_state<ConfusionMatrix>();
  std::shared_ptr<ScoreCautions> cautions_ = shared_state<ScoreCautions>();
  std::shared_ptr<RocView> roc_ = shared_state<RocView>();
  std::string announced_;
};

void ScoresTab::draw_details(Ui& ui) {
  divider(ui);
  if (!ui.scene().hides(setting_key.details_of)) {
    draw_details_choice(ui, results_->methods());
  }
  const Assessment* result = results_->of(detailed_method(ui));
  if (result == nullptr || !result->obstacle.empty()) {
    return;
  }
  paragraph(ui, result_sentence(*result));
  if (result->source->task == Task::regression) {
    draw_mean_errors(ui, *result);
    if (enlargeable(ui, stage_view.residuals, tr("Residuals"))) {
      draw_residuals(ui, *result, 200);
    }
    return;
  }
  if (enlargeable(ui, stage_view.confusion, tr("Confusion matrix"))) {
    matrix_->draw(ui, *result);
  }
  if (setting_shown(ui, setting_key.threshold) &&
      enlargeable(ui, stage_view.roc, tr("ROC curve"))) {
    roc_->draw(ui, *results_);
  }
  if (enlargeable(ui, stage_view.report, tr("Report"))) {
    draw_report(ui, *result);
  }
  draw_report_meanings(ui);
}

void ScoresTab::announce(Ui& ui, EvaluationMethod method) {
  const Assessment* result = results_->of(method);
  if (!results_->is_current(method) || !ui.workspace.is_current() ||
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
  draw_test_set(ui);
  if (!own.model) {
    cautions_->draw(ui);
    paragraph(ui, tr("Add some points, and this tab shows how often the model is right."),
              Tone::muted);
    return;
  }
  draw_shuffling(ui);
  if (!results_->choose_model(ui)) {
    return;
  }
  results_->update_all(ui);
  announce(ui, headline_method(examples));
  if (enlargeable(ui, stage_view.scores, tr("Scores"))) {
    draw_scores_table(ui, *results_);
  }
  cautions_->draw(ui);
  draw_glossary(ui, results_->methods(), examples.task);
  draw_details(ui);
  draw_study_buttons(ui);
  // The script is of the scene's own model.
  if (!ui.scene().hides(page_part.exporting) &&
      results_->fitted().model->options() == own.model->options()) {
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

#include "ui/views/scores/score_results.hpp"

#include "analysis/score_words.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {

EvaluationMethod detailed_method(const Ui& ui) {
  const Examples& examples = *ui.workspace.fitted().examples;
  const DetailsOf wanted = ui.scene().settings.details_of;
  if (wanted == DetailsOf::automatic || (wanted == DetailsOf::test && examples.test.empty())) {
    return headline_method(examples);
  }
  return static_cast<EvaluationMethod>(static_cast<int>(wanted) - 1);
}

Value details_value(EvaluationMethod method) {
  return std::string(
      setting(setting_key.details_of).choices[static_cast<std::size_t>(method) + 1].key);
}

bool ScoreResults::choose_model(Ui& ui) {
  if (!ui.workspace.fitted().model) {
    return false;
  }
  fitted_ = pane_.draw(ui);
  return fitted_.model != nullptr;
}

bool choose_model_or_explain(Ui& ui, ScoreResults& results) {
  if (!ui.workspace.fitted().model) {
    paragraph(ui, tr("Add some points, and this shows how often the model is right."), Tone::muted);
  }
  return results.choose_model(ui);
}

const Assessment* ScoreResults::update(Ui& ui, EvaluationMethod method) {
  // Where it is quick, what is broken down follows a drag in the same frame as the plot.
  constexpr std::size_t most_quick_cells = 4000;
  const bool at_once =
      method == detailed_method(ui) && fitted_.examples->x.cells() <= most_quick_cells;
  results_[slot(method)] = live_[slot(method)].show(
      ui.workspace, tr("Scoring"), assessment_key(fitted_, method),
      [fitted = fitted_, method] { return assess(fitted, method); }, at_once ? ui.budget : nullptr);
  return of(method);
}

void ScoreResults::update_all(Ui& ui) {
  // Work is done in the order asked, so the score that matters most comes first.
  update(ui, headline_method(*fitted_.examples));
  methods_.assign(all_methods.begin(), all_methods.end());
  if (fitted_.examples->test.empty()) {
    std::erase(methods_, EvaluationMethod::test);
  }
  for (const EvaluationMethod method : methods_) {
    update(ui, method);
  }
}

void draw_scores_table(Ui& ui, const ScoreResults& results, float row_height) {
  const std::vector<EvaluationMethod>& methods = results.methods();
  const Task task = ui.workspace.fitted().examples->task;
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const EvaluationMethod method = methods[row];
    const Assessment* result = results.of(method);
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
            .row_headers = true,
            .row_height = row_height});
  bool undefined = false;
  for (const EvaluationMethod method : methods) {
    if (const Assessment* result = results.of(method)) {
      paragraph(ui, obstacle_sentence(result->obstacle), Tone::muted);
      undefined = undefined || (result->obstacle.empty() && !result->performance.score);
    }
  }
  if (undefined) {
    paragraph(ui, tr(undefined_score_reason), Tone::muted);
  }
}

} // namespace knn::inline ui

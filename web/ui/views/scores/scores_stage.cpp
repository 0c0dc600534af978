// The scores, the confusion matrix, the report and the residuals, on the stage.
#include "analysis/score_words.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/chart_height.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/scores/confusion_matrix.hpp"
#include "ui/views/scores/score_cautions.hpp"
#include "ui/views/scores/score_results.hpp"
#include "ui/views/scores/scores_details.hpp"
#include "ui/views/view.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

class LargeScores : public View {
public:
  void draw_in(Ui& ui, Rect rect) override {
    if (choose_model_or_explain(ui, *results_)) {
      results_->update_all(ui);
      // The Scores tab has them already, with their remedies.
      const bool warns = (ui.for_file || ui.scene().settings.tab != page_part.scores.key) &&
                         cautions_->update(ui) != nullptr;
      draw_scores_table(ui, *results_, warns ? 0 : std::min(std::floor(rect.height / 6), 52.0F));
      if (warns) {
        cautions_->draw_words(ui);
      }
    }
  }
  Vec least_room() const override { return {320, 220}; }

private:
  std::shared_ptr<ScoreCautions> cautions_ = shared_state<ScoreCautions>();
  std::shared_ptr<ScoreResults> results_ = shared_state<ScoreResults>();
};

/// Says which score is broken down, and leaves the rest of the room to `draw_result`.
class LargeDetails : public View {
public:
  void draw_in(Ui& ui, Rect rect) final;
  void point_at(std::optional<std::size_t> example) final { pointed_ = example; }

private:
  virtual void draw_result(Ui& ui, const Assessment& result, Rect room,
                           std::optional<std::size_t> pointed) = 0;

  std::shared_ptr<ScoreResults> results_ = shared_state<ScoreResults>();
  std::optional<std::size_t> pointed_;
};

void LargeDetails::draw_in(Ui& ui, Rect rect) {
  if (!choose_model_or_explain(ui, *results_)) {
    return;
  }
  const Assessment* result = results_->update(ui, detailed_method(ui));
  if (result == nullptr) {
    paragraph(ui,
              ui.workspace.scheduler().stopped() ? tr("Stopped before the model was scored.")
                                                 : tr("Working…"),
              Tone::muted);
    return;
  }
  if (!result->obstacle.empty()) {
    paragraph(ui, obstacle_sentence(result->obstacle), Tone::muted);
    return;
  }
  paragraph(ui,
            tr("{title}: {text}", tr(words_for(result->method).name), result_sentence(*result)));
  rect.cut_top(take(0).y - rect.y);
  space(-gap);
  draw_result(ui, *result, rect, pointed_);
}

class LargeMatrix : public LargeDetails {
  void draw_result(Ui& ui, const Assessment& result, Rect room,
                   std::optional<std::size_t> pointed) override {
    matrix_->fill(ui, result, room.height, pointed);
  }
  Vec least_room() const override { return {480, 440}; }

  std::shared_ptr<ConfusionMatrix> matrix_ = shared_state<ConfusionMatrix>();
};

class LargeReport : public LargeDetails {
  void draw_result(Ui& ui, const Assessment& result, Rect room,
                   std::optional<std::size_t> /*pointed*/) override {
    draw_report(ui, result, room.height);
  }
};

class LargeResiduals : public LargeDetails {
  void draw_result(Ui& ui, const Assessment& result, Rect room,
                   std::optional<std::size_t> pointed) override {
    draw_residuals(ui, result, chart_height(room, 2 * (line_height + gap)), pointed);
    draw_mean_errors(ui, result);
  }
  Vec least_room() const override { return {560, 400}; }
};

const StageRegistration scores_registration(stage_view.scores, make_view<LargeScores>);
const StageRegistration matrix_registration(stage_view.confusion, make_view<LargeMatrix>);
const StageRegistration report_registration(stage_view.report, make_view<LargeReport>);
const StageRegistration residuals_registration(stage_view.residuals, make_view<LargeResiduals>);

} // namespace
} // namespace knn::inline ui

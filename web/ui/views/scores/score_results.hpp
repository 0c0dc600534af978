// The model's scores, as the tab and the stage both show them.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/live.hpp"
#include "ui/views/pane_choice.hpp"

#include <array>

namespace knn::inline ui {

class ScoreResults {
public:
  /// Call this first in each frame. In a comparison it draws the choice of pane. False while there
  /// is no model to score.
  bool choose_model(Ui& ui);
  const Fitted& fitted() const { return fitted_; }

  /// Each asks for results in this frame: of one method, or of all the `methods` that apply.
  const Assessment* update(Ui& ui, EvaluationMethod method);
  void update_all(Ui& ui);
  const std::vector<EvaluationMethod>& methods() const { return methods_; }

  /// As of the last update. Null while there is none to show.
  const Assessment* of(EvaluationMethod method) const { return results_[slot(method)].get(); }
  bool is_current(EvaluationMethod method) const { return live_[slot(method)].current(); }

private:
  static std::size_t slot(EvaluationMethod method) { return static_cast<std::size_t>(method); }

  PaneChoice pane_;
  Fitted fitted_;
  std::vector<EvaluationMethod> methods_;
  std::array<Live<AssessmentKey, Assessment>, 4> live_;
  std::array<std::shared_ptr<const Assessment>, 4> results_;
};

/// For the stage: `choose_model`, with the reason on the screen if there is nothing to score.
bool choose_model_or_explain(Ui& ui, ScoreResults& results);

/// The method that the scene's `detailsOf` comes to, and the reverse.
EvaluationMethod detailed_method(const Ui& ui);
Value details_value(EvaluationMethod method);

/// Each score beside its baseline. Call `update_all` first. `row_height` is as in `Grid`.
void draw_scores_table(Ui& ui, const ScoreResults& results, float row_height = 0);

} // namespace knn::inline ui

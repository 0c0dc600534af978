// What the views of validation share, and the buttons that put them on the stage.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/live.hpp"
#include "knn/model.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {

/// One of "analysis/validation_studies.hpp", which depends on what an assessment does and on
/// `more`. Where it gives null, it has drawn a paragraph that says why.
template <class T>
std::shared_ptr<const T> study(Ui& ui, Live<std::pair<AssessmentKey, std::size_t>, T>& live,
                               Job<T> (*make)(Fitted), std::size_t more = 0) {
  const Fitted& fitted = ui.workspace.fitted();
  if (!fitted.model) {
    paragraph(ui, tr("There are no training points yet."), Tone::muted);
    return nullptr;
  }
  // Among several models, the Scores tab may be about another.
  if (fitted.scene.settings.compare != Compare::off) {
    paragraph(ui, tr("k-NN, k = {k}", fitted.model->k()), Tone::muted);
  }
  auto result = live.show(ui.workspace, tr("Scoring"),
                          {assessment_key(fitted, EvaluationMethod::cross_validation), more},
                          [fitted, make] { return make(fitted); });
  if (result && result->excuse.empty()) {
    return result;
  }
  paragraph(ui,
            result                               ? result->excuse
            : ui.workspace.scheduler().stopped() ? tr("Stopped.")
                                                 : tr("Scoring…"),
            Tone::muted);
  return nullptr;
}

/// A fold of the Scores tab.
void draw_study_buttons(Ui& ui);

} // namespace knn::inline ui

// How good the model is: the split, four scores beside a baseline, and one of them in detail.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/live.hpp"
#include "ui/kit/ui.hpp"
#include "ui/views/pane_choice.hpp"
#include "ui/views/scores/scores_details.hpp"
#include "ui/views/view.hpp"

#include <array>

namespace knn::inline ui {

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

} // namespace knn::inline ui

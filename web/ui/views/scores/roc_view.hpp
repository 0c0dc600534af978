// The ROC curve, with the positive class and the threshold, as the tab and the stage both show it.
#pragma once

#include "analysis/roc_assessment.hpp"
#include "ui/views/scores/score_results.hpp"

#include <array>

namespace knn::inline ui {

class RocView {
public:
  /// `results` has a model, which classifies. The view ends above `bottom`, if it has one.
  void draw(Ui& ui, ScoreResults& results, std::optional<float> bottom = std::nullopt);

private:
  /// Of k-NN, and of the linear rival.
  std::array<Live<RocKey, RocAssessment>, 2> curves_;
};

} // namespace knn::inline ui

// The ROC curve, with the positive class and the threshold, as the tab and the stage both show it.
#pragma once

#include "analysis/roc_assessment.hpp"
#include "ui/views/scores/score_results.hpp"

#include <array>

namespace knn::inline ui {

class RocView {
public:
  /// In the column, or in a room of its own. `results` has a model, which classifies.
  void draw(Ui& ui, ScoreResults& results);
  void draw_in(Ui& ui, ScoreResults& results, Rect rect);

private:
  /// Returns the words that go with it.
  std::string draw_chart(Ui& ui, ScoreResults& results, Rect room);

  /// Of k-NN, and of the linear rival.
  std::array<Live<RocKey, RocAssessment>, 2> curves_;
};

} // namespace knn::inline ui

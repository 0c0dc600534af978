// How good the model is: the split, four scores beside a baseline, and one of them in detail.
#pragma once

#include "app/results/assessment.hpp"
#include "app/views/live.hpp"
#include "ui/kit/ui.hpp"
#include "ui/tabs/pane_choice.hpp"
#include "ui/tabs/scores_details.hpp"

#include <array>

namespace knn {

class ScoresTab {
public:
  void draw(Ui& ui);

private:
  /// Tells a screen reader the score whenever it settles on another value.
  void announce(Ui& ui, Trial trial);
  void draw_summary(Ui& ui, std::span<const Trial> trials);
  void draw_details(Ui& ui, std::span<const Trial> trials);

  PaneChoice pane_;
  /// By `Trial`. A result is null while there is none to show.
  std::array<Live<AssessmentKey, Assessment>, 4> live_;
  std::array<std::shared_ptr<const Assessment>, 4> results_;
  std::optional<Trial> chosen_;
  std::string announced_;
  ClassDetails classes_;
};

} // namespace knn

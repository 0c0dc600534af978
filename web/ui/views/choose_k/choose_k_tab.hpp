// The score or the error at every k, as a chart that sets k and as a table.
#pragma once

#include "analysis/k_curves.hpp"
#include "analysis/live.hpp"
#include "ui/kit/ui.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {

class ChooseKTab : public View {
public:
  void draw(Ui& ui) override;

private:
  void draw_options(Ui& ui, Task task);

  Live<KCurvesKey, KCurves> curves_{WhenLate::mark};
  Measure measure_ = Measure::score;
  std::size_t max_k_ = usual_max_k;
};

} // namespace knn::inline ui

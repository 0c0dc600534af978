// The score or the error at every k, as a chart that sets k and as a table.
#pragma once

#include "app/results/k_curves.hpp"
#include "app/views/live.hpp"
#include "ui/kit/ui.hpp"

namespace knn {

class ChooseKTab {
public:
  void draw(Ui& ui);

private:
  void draw_options(Ui& ui, Task task);

  Live<KCurvesKey, KCurves> curves_{WhenLate::mark};
  Reading reading_ = Reading::score;
  std::size_t max_k_ = usual_max_k;
};

} // namespace knn

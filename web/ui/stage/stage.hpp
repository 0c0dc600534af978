// The main area of the page: the plot, and whatever chart or table has been enlarged.
#pragma once

#include "ui/views/plot/plot_view.hpp"

namespace knn::inline ui {

class StageArea {
public:
  /// Adds the twin that `draw` fills. It can be added early, to come first in reading order.
  static TwinId add_twin(Ui& ui, Rect rect);

  /// Call inside that twin. True in the frame in which the stage has come to show something else.
  bool draw(Ui& ui, Rect rect);

  PlotView& plot() { return plot_; }

private:
  PlotView plot_;
};

} // namespace knn::inline ui

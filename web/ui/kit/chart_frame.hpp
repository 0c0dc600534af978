// Where a chart's values lie on the screen, and the legend and axes around them.
#pragma once

#include "plot/ticks.hpp"
#include "ui/kit/chart.hpp"

namespace knn::inline ui {

struct ChartFrame {
  /// The values shown, and the part of the screen that shows them.
  Box box;
  Rect plot;
  AxisScale x_scale = AxisScale::linear;

  Vec place(Point point) const;
  double x_at(float screen_x) const;
};

/// Draws all but the series.
ChartFrame draw_chart_frame(Ui& ui, Rect rect, const Chart& spec);

/// Draws each series in its stroke, without its band.
void draw_chart_lines(Ui& ui, const ChartFrame& frame, const Chart& spec);

} // namespace knn::inline ui

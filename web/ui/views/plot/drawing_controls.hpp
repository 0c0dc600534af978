// For drawing in regression: how many features an empty plot has, and the value of new points.
#pragma once

#include "ui/views/plot/plot_input.hpp"

namespace knn::inline ui {

/// The least that they need. 0 if the scene has no use for them.
float drawing_controls_width(const Ui& ui);

/// Returns what is left of the row.
Rect draw_drawing_controls(Ui& ui, Rect row, ToolChoice& choice);

} // namespace knn::inline ui

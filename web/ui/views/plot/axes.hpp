// The frame around the plot: ticks, the names of the axes, and a surface's colour bar.
#pragma once

#include "analysis/workspace.hpp"
#include "ui/views/plot/canvas.hpp"

namespace knn::inline ui {

/// The room that the bottom axis takes below the plot, and a colour bar to the right of it.
inline constexpr float bottom_axis_height = 44;
inline constexpr float colour_bar_width = 94;

/// The room that the left axis takes, for a plot of about this size. It grows in steps, so that it
/// seldom changes.
float left_axis_width(const Fitted& fitted, Rect plot);

void draw_left_axis(const PlotCanvas& canvas, const Fitted& fitted, float width);
void draw_bottom_axis(const PlotCanvas& canvas, const Fitted& fitted);
/// What is free to the right of that axis's name.
Rect beside_bottom_name(Rect plot, const Fitted& fitted);
/// Faint lines at the ticks, for a plot that has no picture behind its points.
void draw_grid(const PlotCanvas& canvas, const Fitted& fitted);
/// To the right of the canvas's plot. It has the surface's colours, edged with those of the points.
void draw_colour_bar(const PlotCanvas& canvas, const Fitted& fitted);

/// The values at the ends of a surface's colours: the least and greatest training target.
std::pair<double, double> colour_range(const Fitted& fitted);

} // namespace knn::inline ui

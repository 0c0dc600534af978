// The probe's answer, as bars and a sentence, in a corner of the plot.
#pragma once

#include "plot/probe.hpp"
#include "ui/views/plot/canvas.hpp"

namespace knn::inline ui {

/// On a smaller plot the card would cover too much.
bool has_room_for_card(Rect plot);

/// The vote as one stacked bar, or the neighbours' values as columns with a line at their average.
void draw_verdict_chart(const PlotCanvas& canvas, const Fitted& fitted,
                        const Explanation& explanation, Rect room, float growth);

/// It keeps out of the way of the probe and the points, and is smaller on a small plot. `growth`,
/// from 0 to 1, is how far the bars have grown.
void draw_probe_card(const PlotCanvas& canvas, const Fitted& fitted, const ProbeReading& reading,
                     float growth);

} // namespace knn::inline ui

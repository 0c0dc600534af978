// The way from the probe to one neighbour as its two legs, across and upwards.
#pragma once

#include "ui/views/plot/points.hpp"

namespace knn::inline ui {

/// Beneath the points.
void draw_legs(const PlotCanvas& canvas, const Fitted& fitted, Point probe, std::size_t example);

/// On top of them: the length of each leg in the feature's own units, and a ring on the neighbour.
void label_legs(const PlotCanvas& canvas, const Fitted& fitted, const Markers& markers, Point probe,
                std::size_t example);

} // namespace knn::inline ui

// The probe's neighbours, nearest first. Pressing one picks it, to have its distance worked out.
#pragma once

#include "analysis/explanation.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// Returns true in the frame in which a row is pressed.
bool draw_neighbour_table(Ui& ui, const Fitted& fitted, const Explanation& why,
                          std::size_t rows_in_sight);

} // namespace knn::inline ui

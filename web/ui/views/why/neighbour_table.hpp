// The probe's neighbours, nearest first. Pressing one picks it, to have its distance worked out.
#pragma once

#include "analysis/explanation.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// Returns true in the frame in which a row is pressed. Rows are at least `row_height` tall.
bool draw_neighbour_table(Ui& ui, const Fitted& fitted, const Explanation& why,
                          std::size_t rows_in_sight, float row_height = 0);

} // namespace knn::inline ui

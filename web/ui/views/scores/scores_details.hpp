// One assessment broken down: by class, or by the size of its errors. It has no obstacle.
#pragma once

#include "analysis/assessment.hpp"
#include "ui/kit/grid.hpp"

namespace knn::inline ui {

/// A result may be a few frames old. Its positions hold while no row has come or gone.
bool has_current_positions(const Ui& ui, const Assessment& result);

/// The name and marker of the class at this position among all the classes.
GridCell class_cell(const Assessment& result, std::size_t position);

/// Precision, recall and F1 for each class, and the fold that explains them. With a `height`, the
/// rows spread out over it.
void draw_report(Ui& ui, const Assessment& result, float height = 0);
void draw_report_meanings(Ui& ui);

/// RMSE and MAE.
void draw_mean_errors(Ui& ui, const Assessment& result);

/// A dot under the pointer rings its point on the plot, and the `pointed` example's dot is ringed.
void draw_residuals(Ui& ui, const Assessment& result, float height,
                    std::optional<std::size_t> pointed = std::nullopt);

} // namespace knn::inline ui

// The controls for a table's columns.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// Whether the table has any columns to choose among, and the scene shows a control for that.
bool has_feature_choices(const Scene& scene);

/// The axes, a tick for each feature, and where the picture slices the others.
void feature_choices(Ui& ui);

/// One slider for each feature.
void feature_weights(Ui& ui);

} // namespace knn::inline ui

// The neighbours along a ruler, each at its distance from the probe. With many features this is the
// one picture in which nearest looks nearest.
#pragma once

#include "analysis/explanation.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// Returns its rectangle.
Rect draw_distance_ruler(Ui& ui, const Fitted& fitted, const Explanation& why);

} // namespace knn::inline ui

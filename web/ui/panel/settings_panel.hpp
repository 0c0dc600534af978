// The top of the side panel: k, the metric and the weighting, with the rarer settings folded away.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

void draw_main_settings(Ui& ui);
void draw_other_settings(Ui& ui, bool with_dataset_menu);

/// False if the scene hides them all, not counting the theme and projector mode.
bool has_settings(const Ui& ui);

} // namespace knn::inline ui

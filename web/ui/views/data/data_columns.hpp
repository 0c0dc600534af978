// The Data tab's controls for the target and the task.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

void draw_data_columns(Ui& ui);

} // namespace knn::inline ui

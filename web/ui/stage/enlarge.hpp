// How a chart or a table in the panel gets onto the stage.
#pragma once

#include "scene/stage.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/ui.hpp"

namespace knn::inline ui {

inline constexpr Icon::Path arrows_out = "14 4 20 4 20 10, 20 4 14 10, 10 20 4 20 4 14, 4 20 10 14";

/// A heading with the button that enlarges `view`. True if the view is to be drawn below it. While
/// it is on the stage, a line says so instead and the button brings it back.
bool enlargeable(Ui& ui, const StageView& view, std::string_view title);

/// The same for a view in a fold.
bool enlargeable_fold(Ui& ui, const StageView& view, std::string_view label);

/// The button alone, cut off the right of a row that is `Ui::control_height` high, if the scene
/// offers it.
void enlarge_button(Ui& ui, const StageView& view, Rect& row);

/// The line that stands in for a view while it is on the stage. True if it is not, and is to be
/// drawn here.
bool stays_in_panel(Ui& ui, const StageView& view);

} // namespace knn::inline ui

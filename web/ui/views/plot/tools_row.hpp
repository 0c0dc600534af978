// The rows above the plot: the tools, the view's buttons, and what new points become.
#pragma once

#include "ui/views/plot/class_chips.hpp"
#include "ui/views/plot/overlay_controls.hpp"

namespace knn::inline ui {

/// Cuts what it needs off the top of `room`. `plot` is where the plot was last.
/// Returns the room that is left beside the chips.
Rect draw_tools_row(Ui& ui, Rect& room, Rect plot, ToolChoice& choice, ClassChips& chips,
                    OverlayControls& overlays);

} // namespace knn::inline ui

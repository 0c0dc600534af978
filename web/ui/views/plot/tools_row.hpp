// The rows above the plot: the tools, the view's buttons, and what new points become.
#pragma once

#include "ui/views/plot/class_chips.hpp"

namespace knn::inline ui {

class ToolsRow {
public:
  /// Cuts what it needs off the top of `room`. `plot` is where the plot was last.
  /// Returns the room that is left beside the chips.
  Rect draw(Ui& ui, Rect& room, Rect plot, ToolChoice& choice);

private:
  ClassChips chips_;
};

} // namespace knn::inline ui

// Fades a part of the page, and says so, while anything in it is of an earlier scene.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

/// Fades what has been drawn in `rect`, and puts a label in the middle.
void draw_late_mark(Painter& painter, const Theme& theme, Rect rect, Colour ground);

/// Its two calls go around the views of one part of the page. They need do nothing themselves.
class LateMark {
public:
  /// Gives screen readers the warning ahead of the figures that it is about.
  void begin(Ui& ui) const;
  /// `rect` holds all that the views drew, on `ground`.
  void end(Ui& ui, Rect rect, Colour ground);

  /// As of the last `end`.
  Freshness freshness() const { return freshness_; }

private:
  Freshness freshness_ = Freshness::current;
  Rect rect_;
};

} // namespace knn::inline ui

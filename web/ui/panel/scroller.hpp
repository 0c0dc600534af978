// A rectangle whose content the browser scrolls.
#pragma once

#include "ui/kit/layout.hpp"

namespace knn::inline ui {

/// While it lives, twins are added inside it. It does not clip.
class Scroller {
public:
  Scroller(Ui& ui, std::string name, Rect rect);

  TwinId id() const { return inside_.id(); }
  /// The rectangle, moved up by as much as has been scrolled.
  Rect content() const { return {rect_.x, rect_.y - scrolled_, rect_.width, rect_.height}; }
  /// From the next frame on, what is now at `y` on the screen is at the top.
  void bring_to_top(float y) const;
  /// `bottom` is where the content ends on the screen. `open` is the part that nothing covers.
  void finish(float bottom, Rect open) const;

private:
  Ui& ui_;
  Group inside_;
  Rect rect_;
  float scrolled_;
};

/// Where the next widget will start.
Rect column_edge();

/// Where the column of a panel goes.
Rect inside_margins(Rect panel);
inline constexpr float top_margin = 10;

} // namespace knn::inline ui

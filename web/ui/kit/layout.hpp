// Widgets stack down the current column, each at its full width unless it says otherwise. To put
// them side by side, `take` a rectangle, cut it up and pass the pieces as `at`, or use a `Flow`.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

float column_width();
/// Reserves the next strip of the column, and leaves a `gap` after it.
Rect take(float height);
/// Extra room between two widgets.
void space(float height = gap);
void divider(Ui& ui);
/// False when it is scrolled out of sight, so that costly drawing can be skipped.
bool in_sight(Rect rect);

/// While it lives, widgets stack from the top of `rect`, at its width.
class Stack {
public:
  explicit Stack(Rect rect);
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack();

  /// Of what has been stacked so far.
  float height() const;

private:
  float top_;
  Rect outer_;
};

/// Deals out rectangles of a control's height from left to right, taking new lines as needed.
class Flow {
public:
  explicit Flow(const Ui& ui) : height_(ui.control_height()) {}
  Rect next(float width);

private:
  float height_;
  Rect line_;
};

/// While it lives, widgets belong to a named group, which a screen reader announces. `role` is a
/// literal: "group", "toolbar" or "radiogroup". Arrow keys move among the radios of a radiogroup.
class Group {
public:
  Group(Ui& ui, std::string_view name, std::string_view role = "group");
  /// Goes back into a twin that was added earlier in this frame.
  Group(Ui& ui, TwinId id) : twins_(ui.twins), id_(id), outer_(twins_.enter(id)) {}
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group() { twins_.enter(outer_); }

  TwinId id() const { return id_; }

private:
  Twins& twins_;
  TwinId id_;
  TwinId outer_;
};

} // namespace knn::inline ui

// Overlays and Compare, above the plot that they change.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

enum class OpenerLook : std::uint8_t { icon_and_name, name, icon };

class OverlayControls {
public:
  /// Of the button for the overlays and the list of comparisons. 0 if the scene shows neither.
  static float openers_width(const Ui& ui, OpenerLook look);
  void draw_openers(Ui& ui, Rect place, OpenerLook look);

  /// The overlays' switches, while they are open. They are cut off the top of `room`, so that they
  /// cover nothing of what they change.
  void draw_switches(Ui& ui, Rect& room) const;

private:
  bool open_ = false;
};

/// A comparison's own settings, while it is on: cut off `spare` if they fit there, or else off the
/// top of `room`.
void draw_comparison_settings(Ui& ui, Rect& spare, Rect& room);

} // namespace knn::inline ui

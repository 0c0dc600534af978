// A focusable rectangle that its owner draws and that gets raw input: the plot, a chart.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

struct Area {
  /// What it shows now, and which keys it takes, for screen readers.
  std::string description{};
  /// A CSS cursor: "crosshair", "grab", "grabbing", "pointer".
  std::string_view cursor = "default";
  /// Takes every touch, and Ctrl+wheel, and reports `zoom`. Otherwise a vertical swipe scrolls the
  /// panel and ends the press with `cancel`. The plain wheel always scrolls the page.
  bool zooms = false;
};

struct AreaState {
  TwinId id = 0;
  /// Since the last frame, in order: a quick click is a `press` and a `release` in one frame. Each
  /// `press` is ended by one `release` or `cancel`. The middle button drags as a `zoom` of scale 1.
  std::vector<Input> inputs;
  /// A mouse or pen over it. Never a finger.
  std::optional<Vec> hover;
  bool focused = false;
  /// The focus came by keyboard, or a key has been pressed since. The page draws the ring.
  bool focus_visible = false;
};

/// Widgets added later lie on top of it. It gets all keys but Tab and chords with Ctrl or Command.
AreaState area(Ui& ui, std::string_view name, Rect rect, const Area& options = {});

/// Replaces the options, for what is only known once the input has been handled.
void update_area(Ui& ui, TwinId id, const Area& options);

} // namespace knn::inline ui

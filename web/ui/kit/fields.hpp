// Typed and dragged values. In the column each has its label on the left, which shows the help when
// it is pressed. With `at`, a field is the box alone.
#pragma once

#include "ui/kit/buttons.hpp"

namespace knn::inline ui {

/// Returns the text when Enter is pressed or the field is left, if it was changed.
std::optional<std::string> text_field(Ui& ui, std::string_view label, std::string_view text,
                                      const ControlOptions& options = {});

/// How a box reads what is typed.
struct NumberEntry {
  /// Gives the rule for the refusal of what is no number.
  const Setting* setting = nullptr;
  /// "20%" is 20 here, not 0.2.
  bool in_percent = false;
};

/// The same for a finite number. Anything else is refused with a notice.
std::optional<double> number_field(Ui& ui, std::string_view label, double value,
                                   const ControlOptions& options = {},
                                   const NumberEntry& entry = {});

struct Edit {
  /// Enter, Escape or a press elsewhere ended it: stop drawing the editor.
  bool done = false;
  /// Set if it ended with other text than it began with.
  std::optional<std::string> text{};
};

/// A field that takes the focus when it appears and gives it back when it goes: for renaming a
/// thing in place.
Edit inline_editor(Ui& ui, std::string_view label, std::string_view text, Rect at);

struct Slider {
  double low = 0;
  double high = 1;
  /// Dragged values are multiples of this. 0 for about a hundred round steps.
  double step = 0;
  /// Gives small values most of the track.
  bool favour_small = false;
  std::string help{};
  std::string disabled{};
  /// Adds buttons for one step down and up.
  bool steppers = false;
  NumberEntry entry{};
  /// Draws a button in this square beside the box. It takes the place of the label's help button.
  std::function<void(Rect)> companion{};
};

/// A track, and a box (a spinbutton of the same name) to type in. Returns a value that was dragged,
/// stepped or typed; a typed one may be out of range. Send the command at once: a drag is wrapped
/// in a gesture, so that it is one undo step.
std::optional<double> slider(Ui& ui, std::string_view label, double value, const Slider& options);

/// The right control for a row of the settings table, which sends its own commands. It is absent
/// when hidden or without effect, and disabled when locked. `companion` is for a slider.
void setting_control(Ui& ui, SettingKey key, const std::function<void(Rect)>& companion = {});
/// Whether `setting_control` would draw anything.
bool setting_shown(const Ui& ui, SettingKey key);

} // namespace knn::inline ui

// What the kit's widgets share. Views have no need of it.
#pragma once

#include "ui/kit/buttons.hpp"

namespace knn::inline ui {

struct ControlState {
  TwinId id = 0;
  bool hovered = false;
  bool held = false;
  bool enabled = true;
  /// None while it is disabled: an attempt to use it becomes a notice of the reason.
  std::vector<Input> inputs{};

  /// The last input of this kind, or null.
  const Input* find(Input::Kind kind) const;
  bool activated() const { return find(Input::Kind::activate) != nullptr; }
  /// Lists these in the twin, and returns the position of one that was just picked.
  std::optional<std::size_t> offer(Ui& ui, std::span<const Item> items) const;
};

/// Adds a Dear ImGui item and its twin. `options.at` is not used.
ControlState add_control(Ui& ui, std::string_view role, std::string_view name, Rect rect,
                         const ControlOptions& options);

/// `options.at`, or else the next row of the column: draws the label on its left, and under it the
/// help if the label has been pressed, and returns the room on the right. That is `width` wide, or
/// for 0 lines up with the other rows.
Rect labelled_row(Ui& ui, std::string_view label, const ControlOptions& options, float width = 0);

/// The button that shows and hides a help sentence. True while it is to be shown.
bool help_button(Ui& ui, std::string_view label, std::string_view help, Rect target, Vec icon_at);

/// The box of a field or a dropdown.
void draw_box(Ui& ui, Rect rect, const ControlState& state);

Colour ink_of(const Ui& ui, const ControlState& state);

/// Where the mouse or pen is. Far outside the window when there is none.
Vec pointer_position();

/// Between the edge of a box and its text.
inline constexpr float box_padding = 10;

} // namespace knn::inline ui

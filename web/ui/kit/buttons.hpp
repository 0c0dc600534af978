// Things to press. A label is also the accessible name. Each returns true in the frame of a press.
#pragma once

#include "ui/kit/icons.hpp"
#include "ui/kit/ui.hpp"

#include <functional>

namespace knn::inline ui {

enum class Look : std::uint8_t {
  plain,   ///< outlined
  primary, ///< filled with the accent: at most one in a view
  quiet,   ///< no edge until hovered, for bars of tools
  chip,    ///< a pill
};

/// What every control takes. Use designated initialisers, in this order.
struct ControlOptions {
  /// One plain sentence: the tooltip, and the description for screen readers.
  std::string help{};
  /// Why it cannot be used; empty if it can. A press then shows this as a notice.
  std::string disabled{};
  /// Where it goes, instead of next in the column.
  std::optional<Rect> at{};
  /// Keeps the focus on a control whose label changes.
  std::string_view id{};
};

/// One entry of a menu or a row of choices, as it is shown.
struct Item {
  std::string label;
  std::string help{};
};

std::vector<Item> items_of(std::span<const Choice> choices);

struct Button {
  std::string help{};
  std::string disabled{};
  std::optional<Rect> at{};
  std::string_view id{};
  Look look = Look::plain;
  Icon icon = Icon::none;
  /// A class's style, to show its marker in place of an icon.
  std::optional<std::size_t> marker{};
  /// Shows the icon or marker alone, in a square.
  bool icon_only = false;
  /// Makes it a toggle button or, with `radio`, one of a `Group` whose role is "radiogroup".
  std::optional<bool> selected{};
  bool radio = false;
  /// Draws the inside instead of the icon and label, given the rectangle and the ink.
  std::function<void(Rect, Colour)> face{};
};

/// Without `at`, it is as wide as `button_width`.
bool button(Ui& ui, std::string_view label, const Button& options = {});
float button_width(const Ui& ui, std::string_view label, const Button& options = {});

/// A button that opens a list of actions. Returns the position of the one picked.
std::optional<std::size_t> menu_button(Ui& ui, std::string_view label,
                                       std::span<const Item> actions, const Button& options = {});

/// A switch, for what takes effect at once; a tick box, for picking from a list.
bool toggle(Ui& ui, std::string_view label, bool on, const ControlOptions& options = {});
bool checkbox(Ui& ui, std::string_view label, bool on, const ControlOptions& options = {});

/// A heading that opens and closes what follows it. True while it is open.
bool fold(Ui& ui, std::string_view label, bool initially_open = false);

/// The reason for `disabled` when the scene locks this setting or part, else empty.
std::string lock_reason(const Ui& ui, PartName part);

} // namespace knn::inline ui

// What people do to a widget, as the shell reports it.
#pragma once

#include "ui/kit/geometry.hpp"

#include <cstdint>
#include <string>

namespace knn::inline ui {

struct Input {
  enum class Kind : std::uint8_t {
    press,   ///< the main button or a first finger went down at `at`
    drag,    ///< it moved, perhaps outside the widget or the window
    release, ///< it came up
    cancel,  ///< instead of `release`: the browser, Escape or a second finger took over
    zoom,    ///< a pinch or Ctrl+wheel: magnify by `scale` about `at`, then move by `shift`
    key,     ///< `text` is the DOM's name for it: "ArrowLeft", "Enter", " ", "Delete", "a"
    // The rest are for the kit's own widgets.
    activate, ///< a click, Enter or Space; `text` is the position of a choice, if there are any
    commit,   ///< `text` was typed
    dismiss,  ///< a field was left unchanged
  };

  Kind kind = Kind::press;
  Vec at{};
  /// For `drag` and `zoom`: the movement since the last input.
  Vec shift{};
  float scale = 1;
  std::string text{};
  bool touch = false;
  bool shift_key = false;
  bool alt_key = false;
};

} // namespace knn::inline ui

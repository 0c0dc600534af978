// The ways from the canvas to the shell's menu of languages. A globe marks each, for a reader who
// cannot read the page as it is.
#pragma once

#include "text/message.hpp"
#include "ui/kit/buttons.hpp"

namespace knn::inline ui {

inline void open_languages(Ui& ui) { ui.request("language"); }

inline Item language_item() { return {"🌐 " + tr("Language")}; }

inline void language_button(Ui& ui) {
  constexpr Icon globe("o 12 12 9, 3 12 21 12, 12 3 9 7 8 12 9 17 12 21 15 17 16 12 15 7 12 3");
  if (button(ui, tr("Language"), {.icon = globe})) {
    open_languages(ui);
  }
}

} // namespace knn::inline ui

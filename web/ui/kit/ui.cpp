#include "ui/kit/ui.hpp"

namespace knn::inline ui {

void Ui::gesture(bool goes_on) {
  workspace.session().begin_gesture();
  in_gesture_ = true;
  gesture_goes_on_ = goes_on;
}

bool Ui::finish() {
  if (in_gesture_ && !gesture_goes_on_) {
    workspace.session().end_gesture();
    in_gesture_ = false;
  }
  gesture_goes_on_ = false;
  probe_telling = {};
  const bool highlight_changed = next_highlight_ != highlight_;
  highlight_ = std::exchange(next_highlight_, {});
  return std::exchange(animating_, false) || highlight_changed || twins.has_inputs();
}

} // namespace knn::inline ui

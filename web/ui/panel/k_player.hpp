// The play button beside k. A run is one gesture, and so one undo step.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

class KPlayer {
public:
  /// Once in each frame, before anything that depends on k is drawn.
  void advance(Ui& ui);
  /// While it plays, the shell presses it at any other input.
  void draw_button(Ui& ui, Rect at);

private:
  void step(Ui& ui);
  void stop(Ui& ui);

  bool playing_ = false;
  double due_ = 0;
  /// The session's after the last step: any other means that someone else has changed the scene.
  std::uint64_t revision_ = 0;
};

} // namespace knn::inline ui

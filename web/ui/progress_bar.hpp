// Shows work that takes long, and lets it be cancelled and taken up again.
#pragma once

#include "ui/kit/ui.hpp"

namespace knn::inline ui {

class ProgressBar {
public:
  /// Floats at the bottom of `over`. Call it when every view has asked the scheduler for time.
  void draw(Ui& ui, Rect over);

private:
  /// When the work began that is under way for `revision_`.
  std::optional<double> since_;
  std::uint64_t revision_ = 0;
};

} // namespace knn::inline ui

#pragma once

#include "ui/kit/painter.hpp"

namespace knn::inline ui {

/// While it lives, nothing is drawn outside `rect`.
class Clip {
public:
  Clip(Painter& painter, Rect rect) : painter_(painter) { painter_.push_clip(rect); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
  ~Clip() { painter_.pop_clip(); }

private:
  Painter& painter_;
};

} // namespace knn::inline ui

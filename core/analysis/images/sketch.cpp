#include "analysis/images/sketch.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

/// Further back than this, undo brings the picture without its strokes.
constexpr std::size_t most_steps = 100;

} // namespace

void Sketch::follow(const Picture& picture) {
  if (picture == followed_) {
    return;
  }
  followed_ = picture;
  down_ = false;
  strokes_.clear();
  for (const auto& [drawn, strokes] : steps_) {
    if (drawn == picture) {
      strokes_ = strokes;
    }
  }
}

void Sketch::move_to(Point point) {
  pen_ = {std::clamp(point.x, 0.0, 1.0), std::clamp(point.y, 0.0, 1.0)};
  if (down_ && strokes_.back().back() != pen_) {
    strokes_.back().push_back(pen_);
  }
}

void Sketch::put_down() {
  down_ = true;
  strokes_.push_back({pen_});
}

void Sketch::drop_stroke() {
  if (std::exchange(down_, false)) {
    strokes_.pop_back();
  }
}

Picture Sketch::render(const PictureStyle& style, bool as_step) {
  followed_ = picture_of(strokes_, style);
  if (as_step) {
    if (steps_.size() == most_steps) {
      steps_.erase(steps_.begin());
    }
    steps_.emplace_back(followed_, strokes_);
  }
  return followed_;
}

} // namespace knn::inline analysis

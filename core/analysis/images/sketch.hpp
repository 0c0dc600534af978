// The strokes behind a drawn query. The scene holds only their picture, so they follow it: undoing
// a stroke there takes it away here.
#pragma once

#include "data/strokes.hpp"

#include <utility>

namespace knn::inline analysis {

class Sketch {
public:
  /// Tell it the scene's picture, empty for none, before each use. One that was not drawn here
  /// leaves no strokes.
  void follow(const Picture& picture);

  const std::vector<PenStroke>& strokes() const { return strokes_; }
  Point pen() const { return pen_; }
  bool is_down() const { return down_; }

  /// The pen stays on the square from 0 to 1, and draws while it is down.
  void move_to(Point point);
  void put_down();
  void lift() { down_ = false; }
  /// Lifts the pen, and takes back what it has drawn since it was put down.
  void drop_stroke();

  /// The picture for the scene. With `as_step`, `follow` can bring these strokes back for it.
  Picture render(const PictureStyle& style, bool as_step);

private:
  std::vector<PenStroke> strokes_;
  Point pen_{0.5, 0.5};
  bool down_ = false;
  Picture followed_;
  std::vector<std::pair<Picture, std::vector<PenStroke>>> steps_;
};

} // namespace knn::inline analysis

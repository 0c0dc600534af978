// Moving a picture by whole pixels.
#pragma once

#include "data/picture_style.hpp"

namespace knn::inline analysis {

/// In pixels, rightwards and downwards.
struct Offset {
  int across = 0;
  int down = 0;

  bool operator==(const Offset&) const = default;
};

/// What leaves the picture is lost, and paper comes in.
Picture shifted(const Picture& picture, const PictureStyle& style, Offset offset);

/// Remembers what a picture was before it was shifted, so that shifting it back loses nothing.
class Shift {
public:
  /// Tell it of each new picture. One that is no shift of the original becomes the original.
  void follow(const Picture& picture, const PictureStyle& style);

  const Picture& original() const { return original_; }
  Offset offset() const { return offset_; }

  /// The picture one step further. Nothing beyond a few pixels from the original.
  std::optional<Picture> step(Offset by, const PictureStyle& style) const;

private:
  Picture original_;
  Offset offset_;
};

} // namespace knn::inline analysis

#include "analysis/images/shift.hpp"

#include <cstdlib>

namespace knn::inline analysis {
namespace {

constexpr int furthest = 4;

} // namespace

Picture shifted(const Picture& picture, const PictureStyle& style, Offset offset) {
  const std::size_t width = style.pixels.width;
  Picture moved(picture.size(), style.paper);
  for (std::size_t pixel = 0; pixel < picture.size(); ++pixel) {
    // Below 0 these wrap around, and so are out of the picture too.
    const std::size_t x = pixel % width + static_cast<std::size_t>(offset.across);
    const std::size_t y = pixel / width + static_cast<std::size_t>(offset.down);
    if (x < width && y < style.pixels.height) {
      moved[y * width + x] = picture[pixel];
    }
  }
  return moved;
}

void Shift::follow(const Picture& picture, const PictureStyle& style) {
  if (picture != original_ && picture.size() == original_.size()) {
    for (int down = -furthest; down <= furthest; ++down) {
      for (int across = -furthest; across <= furthest; ++across) {
        if (shifted(original_, style, {across, down}) == picture) {
          offset_ = {across, down};
          return;
        }
      }
    }
  }
  original_ = picture;
  offset_ = {};
}

std::optional<Picture> Shift::step(Offset by, const PictureStyle& style) const {
  const Offset next{offset_.across + by.across, offset_.down + by.down};
  if (std::abs(next.across) > furthest || std::abs(next.down) > furthest) {
    return std::nullopt;
  }
  Picture moved = shifted(original_, style, next);
  // An empty picture would not say how far it had gone.
  return measure_ink(moved, style).amount > 0 ? std::optional(std::move(moved)) : std::nullopt;
}

} // namespace knn::inline analysis

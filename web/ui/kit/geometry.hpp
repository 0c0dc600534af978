// Positions on the screen, y downwards, in UI pixels. A UI pixel is a CSS pixel, except in
// projector mode, where it is larger: so no view needs to scale anything.
#pragma once

#include <algorithm>

namespace knn::inline ui {

struct Vec {
  float x = 0;
  float y = 0;

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Vec&) const = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Vec corner() const { return {x, y}; }
  Vec centre() const { return {x + width / 2, y + height / 2}; }
  bool contains(Vec at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
  Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  Rect inset(float margin) const { return inset(margin, margin); }

  /// Each takes a strip off this rectangle and returns it.
  Rect cut_left(float size) {
    size = std::min(size, width);
    x += size;
    width -= size;
    return {x - size, y, size, height};
  }
  Rect cut_right(float size) {
    size = std::min(size, width);
    width -= size;
    return {right(), y, size, height};
  }
  Rect cut_top(float size) {
    size = std::min(size, height);
    y += size;
    height -= size;
    return {x, y - size, width, size};
  }
  Rect cut_bottom(float size) {
    size = std::min(size, height);
    height -= size;
    return {x, bottom(), width, size};
  }

  bool operator==(const Rect&) const = default;
};

} // namespace knn::inline ui

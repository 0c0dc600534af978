#pragma once

#include "ui/kit/geometry.hpp"
#include "ui/kit/theme.hpp"

#include <algorithm>

namespace knn::inline ui {

/// The height for a chart on the stage that leaves `below` of `room` free. In a tall, narrow room
/// it stays about square, since slopes would look steeper than they are.
inline float chart_height(Rect room, float below) {
  return std::clamp(room.height - below - gap, 170.0F, std::max(room.width * 1.15F, 170.0F));
}

} // namespace knn::inline ui

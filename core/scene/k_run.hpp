// The values that the play button takes k through.
#pragma once

#include <algorithm>
#include <cstddef>

namespace knn::inline scene {

/// Every small k, then ever longer strides up to `last`, since one more neighbour among many
/// changes little. From `last` or beyond, the run starts again at 1.
constexpr std::size_t next_in_run(std::size_t k, std::size_t last) {
  return k >= last ? 1 : std::min(k + std::max<std::size_t>(k / 6, 1), last);
}

} // namespace knn::inline scene

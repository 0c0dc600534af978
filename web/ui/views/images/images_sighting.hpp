#pragma once

#include <cstdint>

namespace knn::inline ui {

/// A `shared_state`. On a small stage a view may be staged and yet be behind the other.
struct ImagesSighting {
  /// The scheduler's frame in which the Images view was last drawn.
  std::uint64_t frame = 0;
};

} // namespace knn::inline ui

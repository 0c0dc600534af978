// From doubles to 16-bit integers.
#pragma once

#include "base/matrix.hpp"
#include "knn/simd.hpp"

#include <span>
#include <vector>

namespace knn::inline neighbours {

/// Below this width squares underflow, and exact distances no longer follow any integers.
inline constexpr double least_quantised_width = 1e-140;

/// Rounds every dimension to the nearest whole step from an origin. A value beyond the steps from
/// `least` to `most` is moved to their edge, which widens no gap.
struct Quantiser {
  /// For points within these corners, with so few steps that a squared distance fits 31 bits.
  static Quantiser for_box(Row low, Row high);

  /// Eight dimensions to a vector. What is left over in the last one is not written.
  void pack(Row point, Shorts* vectors) const;

  std::vector<double> origin;
  double steps_per_unit = 0;
  double least = 0;
  double most = 0;
};

} // namespace knn::inline neighbours

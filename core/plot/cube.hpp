// The geometry of the 3-D view: a cube whose sides are three features, seen from afar.
#pragma once

#include "base/box.hpp"
#include "scene/scene.hpp"

#include <array>

namespace knn::inline plot {

/// Across, upwards and in depth, each from 0 to 1.
using CubePoint = std::array<double, 3>;

/// The columns along the cube's sides: the plot's axes and the `depthAxis`. The scene has at least
/// three features.
std::array<std::size_t, 3> cube_columns(const Scene& scene);

class CubeCamera {
public:
  /// In degrees. With both 0 the picture is the plot's, and depth leads away from the eye.
  CubeCamera(double turn, double tilt);

  /// Rightwards and upwards from the cube's centre.
  Point project(const CubePoint& point) const;
  /// Larger is further from the eye.
  double distance(const CubePoint& point) const;
  /// 0 or 1: the end of this side that is further from the eye, where a wall hides no point.
  double far_end(std::size_t side) const { return away_.at(side) > 0 ? 1 : 0; }

  /// How far from the centre a corner can be seen, at this tilt and any turn.
  Point reach() const;

private:
  CubePoint right_;
  CubePoint up_;
  CubePoint away_;
};

} // namespace knn::inline plot

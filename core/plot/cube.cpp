#include "plot/cube.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace knn::inline plot {
namespace {

double along(const CubePoint& direction, const CubePoint& point) {
  double sum = 0;
  for (std::size_t side = 0; side < point.size(); ++side) {
    sum += direction.at(side) * (point.at(side) - 0.5);
  }
  return sum;
}

} // namespace

std::array<std::size_t, 3> cube_columns(const Scene& scene) {
  const Dataset& data = scene.data;
  std::vector<std::size_t> spare = data.features;
  std::erase_if(spare, [&](std::size_t column) { return std::ranges::count(data.axes, column); });
  const std::size_t asked = scene.settings.depth_axis;
  return {data.axes[0], data.axes[1], std::ranges::count(spare, asked) > 0 ? asked : spare.front()};
}

CubeCamera::CubeCamera(double turn, double tilt) {
  turn *= std::numbers::pi / 180;
  tilt *= std::numbers::pi / 180;
  right_ = {std::cos(turn), 0, std::sin(turn)};
  const CubePoint level{-right_[2], 0, right_[0]};
  up_ = {level[0] * std::sin(tilt), std::cos(tilt), level[2] * std::sin(tilt)};
  away_ = {level[0] * std::cos(tilt), -std::sin(tilt), level[2] * std::cos(tilt)};
}

Point CubeCamera::project(const CubePoint& point) const {
  return {along(right_, point), along(up_, point)};
}

Point CubeCamera::reach() const {
  const double half_diagonal = std::numbers::sqrt2 / 2;
  return {half_diagonal, up_[1] / 2 + half_diagonal * std::abs(away_[1])};
}

double CubeCamera::distance(const CubePoint& point) const { return along(away_, point); }

} // namespace knn::inline plot

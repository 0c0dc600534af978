// Settings that change the answers while their controls are out of sight.
#pragma once

#include "scene/scene.hpp"

namespace knn::inline scene {

/// A setting that is away from its default.
struct Departure {
  SettingKey key;
  /// Short enough for a chip: "Scaling: Z-score".
  std::string text;
  /// The value that resets it.
  Value usual;
};

/// Those that have an effect and that the scene does not hide, always in the same order.
std::vector<Departure> departures(const Scene& scene);

} // namespace knn::inline scene

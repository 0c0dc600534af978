#pragma once

#include "plot/viewport.hpp"
#include "scene/helpers.hpp"

namespace knn {

/// A plot of 500 x 500 pixels.
inline constexpr Box test_area{50, 550, 20, 520};

inline Scene scene_with(std::string_view patch) { return session_with(patch).scene(); }

inline Fitted fitted_with(std::string_view patch) { return fit_scene(scene_with(patch)).finish(); }

/// The patched scene showing 0 to 10 both ways, so that a unit is 50 pixels.
inline Scene framed(std::string_view patch) {
  Scene scene = scene_with(patch);
  scene.view = {0, 10, 0, 10};
  return scene;
}

inline Point pixel_of(Point position) {
  return Viewport{{0, 10, 0, 10}, test_area}.to_screen(position);
}

inline constexpr std::string_view four_points =
    R"({"k": 1, "data": {"X": [[2, 2], [4, 2], [6, 2], [8, 8]], "y": ["a", "a", "b", "b"]}})";

} // namespace knn

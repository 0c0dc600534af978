// The part of the plane that the plot shows.
#pragma once

#include "scene/scene.hpp"

namespace knn::inline scene {

/// Around every point, with a margin.
Box fitted_view(const Scene& scene);

/// The same, grown to take in a probe.
Box view_around(const Scene& scene, Point probe);

/// Whether a probe lies in the scene's view.
bool is_in_view(const Scene& scene, Point probe);

/// For new data or axes: fits the view, unpins the probe, and gives the axes equal scales if their
/// ranges are alike.
void reframe(Scene& scene);

/// That the view is finite, and wide enough for doubles to tell its pixels apart.
Status check_view(const Box& view);

Status check_position(Point point);

} // namespace knn::inline scene

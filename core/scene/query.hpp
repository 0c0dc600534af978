// The new example that the model is asked about. A scene holds each of its values once: the pinned
// probe has those on the axes, and the slice has the rest.
#pragma once

#include "base/result.hpp"
#include "scene/scene.hpp"

namespace knn::inline scene {

/// The example under a position on the plot, as one cell a column. Without a position, the axes
/// too take the slice's values.
std::vector<double> query_cells(const Scene& scene, std::optional<Point> at);

/// The nearest position that an example can have: an axis of texts has nothing between them.
Point possible_position(const Scene& scene, Point at);

/// That these are one cell a column, each of which its column can hold.
Status check_example(const Dataset& data, const std::vector<double>& cells);

/// Pins the probe at this example and, unless the view is locked, brings it into view.
Status set_query(Scene& scene, const std::vector<double>& cells);

/// After a change of axes or of their coding: if `before` had a pinned probe, the scene asks about
/// the same example.
Status keep_query(Scene& scene, const Scene& before);

/// What `train_test_split` holds back unless it is told otherwise.
inline constexpr double usual_test_size = 0.25;

/// A row without gaps that the model has not seen, in a shuffled order. Nothing if there is none.
std::optional<std::size_t> test_row(const Scene& scene, std::size_t turn);

} // namespace knn::inline scene

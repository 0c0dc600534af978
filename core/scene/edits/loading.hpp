// Putting other rows into a scene.
#pragma once

#include "scene/commands.hpp"

namespace knn::inline scene {

/// The median number or the commonest text, of at most `most` evenly spaced rows.
double typical_cell(const Column& column, std::size_t most = 2000);

/// Replaces the scene's data, splits it if the settings ask for that, and fits the view.
Status load_table(Scene& scene, const LoadTable& load);

/// A table with no rows, to draw on, for the scene's task. It has one feature or two.
Status load_empty_plot(Scene& scene, std::size_t features);

/// Loads what the `dataset` setting names, with that set's task. For `custom_dataset` it is an
/// empty plot for the scene's task.
Status load_source(Scene& scene);

/// Whether the rows are a built-in data set's, untouched.
bool has_source_rows(const Scene& scene);

/// For when the user has chosen other rows: ends the settings that suited only the earlier ones.
void forget_earlier_rows(Scene& scene);

} // namespace knn::inline scene

// The views that show the rows themselves: which of them suit a table, and which it opens with.
#pragma once

#include "scene/stage.hpp"

namespace knn::inline scene {

bool is_data_view(const StageView& view);

/// False for a view that needs more features than the model has, or pictures that it lacks.
bool suits(const Scene& scene, const StageView& view);

/// Whether the student can change the stage.
bool can_switch_views(const Scene& scene);

/// What a table opens with. Where the student could not change the view, it is the plot.
StageView first_view(const Scene& scene);

/// The first data view on the stage, if there is one.
std::optional<StageView> staged_data_view(const Scene& scene);

/// The views to switch between. None where the plot shows every feature.
std::vector<StageView> offered_data_views(const Scene& scene);

/// The `stage` with this data view in place of the present one.
std::vector<std::string> stage_showing(const Scene& scene, const StageView& view);

/// Whether the rows of `scene` are of another kind than those of `before`, and not just another
/// sample with the same columns.
bool has_other_columns(const Scene& scene, const Scene& before);

/// Stages `view` in place of any view that a table may open with. Other views were asked for, and
/// stay.
void open_with(Scene& scene, const StageView& view);

/// Opens a table that has other columns than `before` with its first view. A stage that the
/// student cannot change is the author's choice, and stays.
void follow_table(Scene& scene, const Scene& before);

} // namespace knn::inline scene

// The side that each row is on. Once split, a row keeps its side and its place.
#pragma once

#include "learn/split.hpp"
#include "scene/scene.hpp"

namespace knn::inline scene {

/// Splits the usable rows afresh, as the settings say.
Status split_rows(Scene& scene);

/// The same for other rows than the settings were chosen for: stratifying, and then the split
/// itself, is switched off if these rows cannot have it.
void split_rows_if_possible(Scene& scene);

/// Makes the rows that meet the condition the test rows, in place of a drawn split. An empty one
/// only ends an earlier one.
Status give_test_rows(Scene& scene, std::string condition);

/// Puts the rows that have just been added to the table last among the training rows.
void place_new_rows(Scene& scene);

/// Positions in `rows`, in the split's order.
Split stored_split(const Scene& scene, const std::vector<std::size_t>& rows);

} // namespace knn::inline scene

// The `table` and `data` members of the scene's JSON.
#pragma once

#include "format/scene_json.hpp"

namespace knn::inline format {

Json table_json(const Scene& scene, Cells cells);

/// Loads the cells of `json` or else of `packed`, if there are any, for `task`; then applies what
/// `json` says of the columns' use.
Status read_table(Scene& scene, Task task, const Json& json, const PackedCells* packed);

/// `{X, y}`: the usable rows, in the model's features.
Json data_json(const Scene& scene);

/// Loads `{X, y}`, with optional `featureNames` and `targetName`, for the scene's task.
Status read_data(Scene& scene, const Json& json);

/// A list of numbers, or of texts, as a column. Null is a missing cell where `may_miss`.
Result<Column> read_column(const Json& values, const std::string& name, bool may_miss);

} // namespace knn::inline format

// Finds out whether one region map is another after a small edit.
#pragma once

#include "knn/regions.hpp"

#include <optional>

namespace knn::inline neighbours {

/// The points at which rows have come, gone or changed their target, if they are few and nothing
/// else differs. The other rows keep their order, so a cell changes only if it has, or had, a
/// neighbour at one of these. Both must outlive the job; `next` needs no layers yet.
Job<std::optional<Matrix>> edited_points(const RegionMap* previous, const RegionMap* next);

} // namespace knn::inline neighbours

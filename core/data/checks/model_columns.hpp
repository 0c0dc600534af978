// What a model takes from a table, which is all that the checks in this folder need to know of it.
#pragma once

#include "base/task.hpp"

#include <cstddef>
#include <vector>

namespace knn::inline data {

/// Positions in the table. The target is not among the features.
struct ModelColumns {
  Task task = Task::classification;
  std::size_t target = 0;
  std::vector<std::size_t> features;

  bool operator==(const ModelColumns&) const = default;
};

} // namespace knn::inline data

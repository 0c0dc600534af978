// How one column of a table follows from another. Rows that lack either cell are passed over.
#pragma once

#include "base/task.hpp"
#include "data/table.hpp"

#include <cstddef>
#include <vector>

namespace knn::inline data {

/// At most `most` cells, from the same rows in every column of a table.
std::vector<double> sample_of(const Column& column, std::size_t most = 1000);

/// Whether its values repeat, and each always comes with the same one of several classes.
bool is_code_for(const Column& column, const Column& classes);

/// Whether one column of numbers is the other in other units, to within rounding. From a sample.
bool is_rescaled(const Column& a, const Column& b);

/// The share of the target's variance (or Gini impurity) that goes once a row's group is known,
/// less what chance would give. At most 1. From a sample.
double share_explained(const Column& groups, const Column& target, Task task);

} // namespace knn::inline data

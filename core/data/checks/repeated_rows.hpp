// Rows that are in a table twice, so that a test row can have its own copy for a neighbour.
#pragma once

#include "base/job.hpp"
#include "data/checks/model_columns.hpp"
#include "data/table.hpp"

namespace knn::inline data {

/// The rows that equal an earlier one in every column but those that number the rows. They ascend.
Job<std::vector<std::size_t>> repeated_rows(Table table);

/// How many of the rows that the model gets are such repeats. 0 if they are too few to move a
/// score, or no more than columns with so few values give by chance.
Job<std::size_t> count_telling_repeats(Table table, ModelColumns use);

} // namespace knn::inline data

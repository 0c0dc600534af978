// Columns that say which rows are for training and which for testing.
#pragma once

#include "data/table.hpp"

#include <optional>

namespace knn::inline data {

/// What the test rows hold, if the column looks like such a flag: "test" among "train" and "test",
/// or "F" under the name "train".
std::optional<Label> test_flag(const Column& column);

} // namespace knn::inline data

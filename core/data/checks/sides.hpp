// Columns that say which rows are for training and which for testing.
#pragma once

#include "data/table.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace knn::inline data {

/// What the test rows hold, if the column looks like such a flag: "test" among "train" and "test",
/// or "F" under the name "train".
std::optional<Label> test_flag(const Column& column);

/// The page's own flag: "test" where `is_test` is 1, and "train" where it is 0.
Column sides_column(std::string name, std::span<const std::uint8_t> is_test);

} // namespace knn::inline data

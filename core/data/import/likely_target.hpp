// Which column a table was most likely made to predict.
#pragma once

#include "data/import/flaws.hpp"

namespace knn::inline data {

struct LikelyTarget {
  /// One to four columns, the likeliest first.
  std::vector<std::size_t> columns;
  /// Neither a flag in the file nor a name settles it.
  bool is_guess = true;
};

/// `profiles` and `flaws` have one entry a column.
LikelyTarget likely_target(const Table& table, std::span<const ColumnProfile> profiles,
                           std::span<const Flaw> flaws);

} // namespace knn::inline data

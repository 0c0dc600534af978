// Why a column suits neither as the target nor as a feature.
#pragma once

#include "data/import/profile.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace knn::inline data {

enum class Flaw : std::uint8_t {
  none,
  set_aside,
  /// The points' export added it.
  exported,
  /// It says which rows are for training and which for testing.
  split,
  mostly_missing,
  identifies,
  /// A postcode or the like.
  code,
  constant,
};

/// One a column, as `profiles` has.
std::vector<Flaw> flaws_of(const Table& table, std::span<const ColumnProfile> profiles);

} // namespace knn::inline data

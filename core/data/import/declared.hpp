// What a file itself says of a column, which wins over anything that its cells suggest.
#pragma once

#include "data/table.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace knn::inline data {

enum class ColumnRole : std::uint8_t { unstated, target, aside };

struct DeclaredColumn {
  ColumnRole role = ColumnRole::unstated;
  /// Text is categories, even if they are written as numbers. A target of numbers is regressed.
  std::optional<ColumnKind> kind{};
  /// If not empty, it replaces the header's cell, which also held flags.
  std::string name{};
};

} // namespace knn::inline data

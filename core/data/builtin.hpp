// The rows of the built-in data sets.
#pragma once

#include "data/table.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// A table with the columns that it opens on.
struct Builtin {
  Table table;
  std::size_t target = 0;
  std::vector<std::size_t> features;
  /// Features across and upwards. With one feature, both name it.
  std::array<std::size_t, 2> axes{};
  bool equal_axes = false;
};

/// `key` is in the catalogue. Only generated sets heed `size`, `noise` (0 to 1) and `seed`: a
/// larger size adds rows after the same ones, and more noise moves the same rows further out.
Builtin load_builtin(std::string_view key, std::size_t size, double noise, std::uint32_t seed);

} // namespace knn::inline data

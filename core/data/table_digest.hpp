// The digest of a table's names and values, whatever the order of its levels.
#pragma once

#include "base/digest.hpp"
#include "data/table.hpp"

#include <bit>

namespace knn::inline data {

inline Digest& add_table(Digest& digest, const Table& table) {
  for (const Column& column : table.columns) {
    digest.add(column.name);
    column.cells.for_each([&](std::size_t /*row*/, double cell) {
      if (is_missing(cell)) {
        digest.add("");
      } else if (column.kind == ColumnKind::text) {
        digest.add((*column.levels)[static_cast<std::size_t>(cell)]);
      } else {
        digest.add_bits(std::bit_cast<std::uint64_t>(cell + 0.0)); // -0 counts as 0
      }
    });
  }
  return digest;
}

} // namespace knn::inline data

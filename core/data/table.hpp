// Named columns of numbers or text. Copies share their cells until one changes them.
#pragma once

#include "base/shared_vector.hpp"
#include "text/label.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <vector>

namespace knn::inline data {

enum class ColumnKind : std::uint8_t { number, text };

inline constexpr double missing_cell = std::numeric_limits<double>::quiet_NaN();
inline bool is_missing(double cell) { return std::isnan(cell); }

/// The distinct texts of a column. Some may be in no cell any more.
using Levels = std::vector<std::string>;

struct Column {
  std::string name;
  ColumnKind kind = ColumnKind::number;
  /// A number, or in a text column a position in `levels`, or `missing_cell`.
  SharedVector<double> cells{};
  std::shared_ptr<const Levels> levels = std::make_shared<const Levels>();

  /// What a cell that is not missing stands for.
  Label label_of(double cell) const {
    return kind == ColumnKind::text ? Label((*levels)[static_cast<std::size_t>(cell)])
                                    : Label(cell);
  }

  bool operator==(const Column& other) const {
    return name == other.name && kind == other.kind && cells == other.cells &&
           (levels == other.levels || *levels == *other.levels);
  }
};

/// Every column has the same number of cells.
struct Table {
  std::vector<Column> columns;

  std::size_t row_count() const { return columns.empty() ? 0 : columns.front().cells.size(); }

  /// What `max_table_bytes` limits.
  std::size_t stored_bytes() const {
    std::size_t bytes = 0;
    for (const Column& column : columns) {
      bytes += column.cells.stored_bytes();
    }
    return bytes;
  }

  bool operator==(const Table&) const = default;
};

} // namespace knn::inline data

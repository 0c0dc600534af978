// The order in which a table's rows are listed. The table itself keeps its own, so a row's number
// never changes.
#pragma once

#include "base/job.hpp"
#include "data/table.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace knn::inline analysis {

/// Rows beyond those that were sorted follow in the table's order.
struct RowOrder {
  std::vector<std::uint32_t> rows;

  std::size_t row_at(std::size_t place) const { return place < rows.size() ? rows[place] : place; }
  std::size_t place_of(std::size_t row) const;
};

struct SortKey {
  Column column;
  bool descending = false;

  bool operator==(const SortKey&) const = default;
};

/// Numbers by size, and texts by their characters, with A to Z taken as a to z. In both directions,
/// missing cells come last and equal ones stay in the table's order.
Job<RowOrder> sort_rows(SortKey key);

/// Which column a list is sorted by. It follows the table, except for cells that are typed into the
/// list: as in a spreadsheet, their rows stay where the user is working until it is sorted again.
class Sorting {
public:
  /// Smallest first or, if the list is already sorted so, largest first.
  void sort_by(const Table& table, std::size_t column);
  void follow(const Table& table);
  /// Call straight after a cell was typed in.
  void stay_put(const Table& table);

  /// Nothing for the table's own order.
  const std::optional<SortKey>& key() const { return key_; }
  /// Whether the largest is first. Nothing unless the list is in this column's order.
  std::optional<bool> direction_of(std::size_t column) const;

private:
  std::size_t column_ = 0;
  std::optional<SortKey> key_;
  /// The column as it is now, which typing may have made another than the key's.
  Column latest_;
};

} // namespace knn::inline analysis

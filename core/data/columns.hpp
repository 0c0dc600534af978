// Making a table's columns.
#pragma once

#include "data/table.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

Column number_column(std::string name, std::span<const double> cells);

/// Gathers a text column cell by cell. Its levels are in order of first appearance.
class TextColumnBuilder {
public:
  void add(std::string_view text);
  void add_missing() { add_cell(missing_cell); }
  /// Of the cells so far, but for the last few.
  std::size_t stored_bytes() const { return cells_.stored_bytes(); }
  Column finish(std::string name) &&;

private:
  /// A place in a hash table of the levels. `std::unordered_map` would allocate twice for each.
  struct Slot {
    std::uint32_t hash = 0;
    /// From 1, and 0 in a free slot.
    std::uint32_t level = 0;
  };

  void add_cell(double cell);
  void grow();

  std::vector<Slot> slots_;
  Levels levels_;
  SharedVector<double> cells_;
  /// They join `cells_` many at a time, which is quicker.
  std::vector<double> latest_;
};

/// At most `most` of the rows below `count`, one from each stretch and always the same. Taking
/// every nth row could miss classes that take turns.
std::vector<std::size_t> spread_sample(std::size_t count, std::size_t most);

/// `stem`, or "stem (2)" and so on if the table has a column of that name.
std::string unused_name(const Table& table, const std::string& stem);

/// A cell as it is shown and exported: exact, and empty when missing.
std::string cell_text(const Column& column, double cell);

} // namespace knn::inline data

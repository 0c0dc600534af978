// A file's cells as they were written, before anything is known of their meaning.
#pragma once

#include "base/result.hpp"
#include "data/import/dialect.hpp"
#include "data/import/spelling.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// A parser or a workbook reader hands its cells over with these between and after them.
inline constexpr char packed_cell_end = '\x1F';
inline constexpr char packed_row_end = '\x1E';

/// One row, with `packed_cell_end` between its cells.
template <class Text> std::string packed_cells(const std::vector<Text>& cells) {
  std::string row;
  for (const Text& cell : cells) {
    row.append(cell).push_back(packed_cell_end);
  }
  row.resize(row.size() - (row.empty() ? 0 : 1));
  return row;
}

/// Holds no empty rows, and gives cells without the spaces around them.
class Sheet {
public:
  struct Line {
    std::uint32_t first_cell = 0;
    /// Cells up to the last that is not empty.
    std::uint32_t extent = 0;
    /// Cells that the file spells out, empty ones included.
    std::uint32_t written = 0;
    /// From 1, as a spreadsheet would number the row.
    std::uint32_t number = 0;
  };

  explicit Sheet(Dialect dialect = {});

  /// Both refuse as soon as a limit is clearly passed. An empty row only takes up its number.
  Status add_packed(std::string_view rows);
  Status add_row(std::string_view row, char cell_end = packed_cell_end);

  const Dialect& dialect() const { return dialect_; }
  const std::vector<Line>& lines() const { return lines_; }
  /// The number that the next row will have.
  std::size_t next_number() const { return next_number_; }

  /// Empty past the end of the line.
  std::string_view cell(const Line& line, std::size_t column) const {
    if (column >= line.extent) {
      return {};
    }
    const std::uint32_t* start = &starts_[line.first_cell + column];
    return bare({text_.data() + start[0], start[1] - start[0] - 1});
  }
  /// How many of its cells are not empty.
  std::size_t filled(const Line& line) const;

  /// The line without its empty cells. Cells that were given out earlier become invalid.
  Line without_gaps(const Line& line);

private:
  Line store(std::string_view row, char cell_end, std::uint32_t number);

  Dialect dialect_;
  std::string text_;
  /// Cell `i` starts at `starts_[i]`, and has one byte between it and the next.
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> row_ends_;
  std::vector<Line> lines_;
  std::uint32_t next_number_ = 1;
};

/// Refuses a table past the limits, by name.
Status check_table_size(double rows, double columns);

/// The same for a whole sheet, which may have titles and margins around its table.
Status check_sheet_size(double rows, double columns);

} // namespace knn::inline data

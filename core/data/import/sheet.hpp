// A file's cells as they were written, before anything is known of their meaning.
#pragma once

#include "base/result.hpp"
#include "data/import/dialect.hpp"
#include "data/import/spelling.hpp"

#include <cstdint>
#include <memory>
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

/// Holds no empty rows, and gives cells without the spaces around them. It keeps only the rows'
/// text: where each cell starts would take more room than the cells of an image do.
class Sheet {
public:
  struct Line {
    /// Its `extent` cells, each followed by the same separator. They live as long as the sheet.
    std::string_view text{};
    /// Cells up to the last that is not empty.
    std::uint32_t extent = 0;
    /// Cells that the file spells out, empty ones included.
    std::uint32_t written = 0;
    /// From 1, as a spreadsheet would number the row.
    std::uint32_t number = 0;
    /// Counts the lines that were stored before it.
    std::uint32_t index = 0;

    /// Writes where each cell starts, and where one more would: `extent + 1` positions.
    void split(std::uint32_t* starts) const;
    /// With any spaces around it. `starts` are from `split`.
    std::string_view written_cell(const std::uint32_t* starts, std::size_t column) const {
      return column < extent ? std::string_view(text.data() + starts[column],
                                                starts[column + 1] - starts[column] - 1)
                             : std::string_view();
    }
  };

  explicit Sheet(Dialect dialect = {});

  /// Both refuse as soon as a limit is clearly passed. An empty row only takes up its number.
  Status add_packed(std::string_view rows);
  Status add_row(std::string_view row, char cell_end = packed_cell_end);

  const Dialect& dialect() const { return dialect_; }
  const std::vector<Line>& lines() const { return lines_; }
  /// The number that the next row will have.
  std::size_t next_number() const { return next_number_; }

  /// Empty past the end of the line. Quick among a few hundred lines that follow one another; a
  /// pass over every cell uses a `RowBlock`.
  std::string_view cell(const Line& line, std::size_t column) const;
  /// How many of its cells are not empty.
  std::size_t filled(const Line& line) const;

  /// The line without its empty cells.
  Line without_gaps(const Line& line);

private:
  struct SplitLine {
    std::uint32_t index = 0;
    std::vector<std::uint32_t> starts;
  };

  Line store(std::string_view row, char cell_end, std::uint32_t number);
  char* room_for(std::size_t size);

  Dialect dialect_;
  /// Text never moves, so growing needs no second copy of it.
  std::vector<std::unique_ptr<char[]>> blocks_;
  char* free_ = nullptr;
  std::size_t free_size_ = 0;
  std::size_t text_size_ = 0;
  std::size_t cell_count_ = 0;
  std::uint32_t stored_lines_ = 0;
  /// The lines that were asked about last.
  mutable std::vector<SplitLine> split_lines_;
  std::vector<Line> lines_;
  std::uint32_t next_number_ = 1;
};

/// Refuses a table that is past the limits, by name, even if each cell takes only a byte.
Status check_table_size(double rows, double columns);

/// The same for a whole sheet, which may have titles and margins around its table.
Status check_sheet_size(double rows, double columns);

} // namespace knn::inline data

// Finds where a sheet's table starts, and the row that names its columns.
#pragma once

#include "data/import/declared.hpp"
#include "data/import/reading.hpp"
#include "data/import/sheet.hpp"

#include <span>

namespace knn::inline data {

/// Lines are positions in `Sheet::lines()`.
struct SheetHeader {
  std::optional<std::size_t> line{};
  std::size_t first_data = 0;
  /// From Orange's header. May be shorter than the table is wide.
  std::vector<DeclaredColumn> declared{};
  /// Only words told the first row from the others, so it might be data.
  bool unsure = false;
};

/// The sheet has at least one line. `chosen_row` is `ReadOptions::header_row`.
Result<SheetHeader> find_header(const Sheet& sheet, std::optional<std::size_t> chosen_row);

/// From the header rows of Orange's files. Nothing unless they start at the line `names`.
std::optional<SheetHeader> orange_header(const Sheet& sheet, std::size_t names);

/// Whether a line with one cell is a row of data with gaps, and not a title or a footnote: it
/// spells out its empty cells, and the one that is left looks like those of `rows` in its column.
bool is_row_with_gaps(const Sheet& sheet, const Sheet::Line& line,
                      std::span<const Sheet::Line> rows);

/// How many lines from the top are enough to judge a sheet by.
inline constexpr std::size_t sample_lines = 200;

} // namespace knn::inline data

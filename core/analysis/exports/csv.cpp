#include "analysis/exports/csv.hpp"

#include "data/import/spelling.hpp"

#include <array>
#include <charconv>

namespace knn::inline analysis {
namespace {

/// Other separators are quoted too: a spreadsheet that splits at them would find a formula after
/// one.
void append_text(std::string& csv, std::string_view cell) {
  if (cell.find_first_of(",;\t|\"\r\n") == std::string::npos) {
    csv += cell;
    return;
  }
  csv += '"';
  for (const char letter : cell) {
    csv.append(letter == '"' ? 2 : 1, letter);
  }
  csv += '"';
}

/// "-1,50" and "+3 %" are numbers.
bool may_be_formula(std::string_view text) {
  if (text.starts_with('+') || text.starts_with('-')) {
    return text.find_first_not_of("0123456789 .,%", 1) != text.npos && !parse_number(text);
  }
  return text.starts_with('=') || text.starts_with('@') || bare(text) != text;
}

void append_cell(std::string& csv, const Column& column, double cell, bool as_written) {
  if (is_missing(cell)) {
    return;
  }
  if (column.kind == ColumnKind::number && fits_byte(cell)) {
    // Images have millions of these, and writing a double is slow.
    std::array<char, 3> digits{};
    char* const first = digits.data();
    csv.append(first,
               std::to_chars(first, first + digits.size(), static_cast<int>(cell)).ptr - first);
  } else if (column.kind == ColumnKind::number) {
    csv += exact_text(cell);
  } else {
    const std::string& text = (*column.levels)[static_cast<std::size_t>(cell)];
    append_text(csv, as_written && !may_be_formula(text) ? text : guarded(text));
  }
}

} // namespace

Job<std::string> csv_of(Table table, std::size_t as_written) {
  constexpr std::size_t cells_between_pauses = 4000;
  std::string csv = "\xEF\xBB\xBF";
  for (const Column& column : table.columns) {
    append_text(csv, guarded(column.name));
    csv += ',';
  }
  csv.back() = '\n';
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    for (std::size_t at = 0; at < table.columns.size(); ++at) {
      append_cell(csv, table.columns[at], table.columns[at].cells[row], at < as_written);
      csv += ',';
    }
    csv.back() = '\n';
    // Growing by doubling would take three times the room, and a long task to copy.
    if (constexpr std::size_t parts = 16; row == table.row_count() / parts && row > 1000) {
      csv.reserve(csv.size() * (parts + 1));
    }
    if (row % (1 + cells_between_pauses / table.columns.size()) == 0) {
      co_yield static_cast<double>(row) / static_cast<double>(table.row_count());
    }
  }
  co_return csv;
}

} // namespace knn::inline analysis

#include "analysis/exports/csv.hpp"

#include "data/import/spelling.hpp"

namespace knn::inline analysis {
namespace {

/// Other separators are quoted too: a spreadsheet that splits at them would find a formula after
/// one.
void append_text(std::string& csv, std::string_view text) {
  const std::string cell = guarded(text);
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

void append_cell(std::string& csv, const Column& column, double cell) {
  if (is_missing(cell)) {
    return;
  }
  if (column.kind == ColumnKind::number) {
    csv += exact_text(cell);
  } else {
    append_text(csv, (*column.levels)[static_cast<std::size_t>(cell)]);
  }
}

} // namespace

Job<std::string> csv_of(Table table) {
  constexpr std::size_t cells_between_pauses = 4000;
  std::string csv = "\xEF\xBB\xBF";
  for (const Column& column : table.columns) {
    append_text(csv, column.name);
    csv += ',';
  }
  csv.back() = '\n';
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    for (const Column& column : table.columns) {
      append_cell(csv, column, column.cells[row]);
      csv += ',';
    }
    csv.back() = '\n';
    if (row % (1 + cells_between_pauses / table.columns.size()) == 0) {
      co_yield static_cast<double>(row) / static_cast<double>(table.row_count());
    }
  }
  co_return csv;
}

} // namespace knn::inline analysis

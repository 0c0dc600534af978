#pragma once

#include "data/import/read_table.hpp"

namespace knn {

/// Every step of reading at once, for UTF-8 text with "\n" ending its lines. Quotes are not undone:
/// that is the CSV parser's part, whose output may be given here with the packed marks instead.
inline Result<Imported> read_unquoted_text(std::string_view text, const ReadOptions& options = {}) {
  if (text.find(packed_row_end) != std::string_view::npos) {
    Sheet sheet;
    KNN_CHECK(sheet.add_packed(text));
    return read_table(std::move(sheet), options).finish();
  }
  KNN_TRY(dialect, dialect_of(text));
  for (std::size_t line = 0; line < dialect.lines_before; ++line) {
    take_until(text);
  }
  Sheet sheet(std::move(dialect));
  KNN_CHECK(sheet.add_unquoted(text));
  return read_table(std::move(sheet), options).finish();
}

} // namespace knn

#pragma once

#include "data/import/text_reader.hpp"

namespace knn {

/// Every step of reading at once, for UTF-8 text with "\n" ending its lines, or for packed rows.
inline Result<Imported> read_whole_text(std::string_view text, const ReadOptions& options = {}) {
  if (text.find(packed_row_end) != std::string_view::npos) {
    Sheet sheet;
    KNN_CHECK(sheet.add_packed(text));
    return read_table(std::move(sheet), options).finish();
  }
  KNN_TRY(dialect, dialect_of(text));
  TextReader reader(std::move(dialect));
  KNN_CHECK(reader.add(text));
  return TextReader::read(std::move(reader), options).finish();
}

} // namespace knn

// From a sheet's cells to a table: the one place that decides what columns hold.
#pragma once

#include "base/job.hpp"
#include "data/import/reading.hpp"
#include "data/import/sheet.hpp"
#include "data/import/suggest.hpp"

namespace knn::inline data {

struct Imported {
  Table table;
  /// One a column.
  std::vector<ColumnProfile> profiles;
  Suggestion suggestion;
  /// The number of the row that named the columns, or 0.
  std::size_t header_row = 0;
  ReadNotes notes;
  /// What may mislead if the suggestion is followed.
  ReadNotes warnings;
};

/// The table has at least one row and one column, and is within the limits.
Job<Result<Imported>> read_table(Sheet sheet, ReadOptions options = {});

} // namespace knn::inline data

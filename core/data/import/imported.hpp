// A table that was read from a file, with what the reader makes of it.
#pragma once

#include "base/job.hpp"
#include "base/result.hpp"
#include "data/import/reading.hpp"
#include "data/import/suggest.hpp"

namespace knn::inline data {

struct Imported {
  Table table;
  /// One a column.
  std::vector<ColumnProfile> profiles{};
  Suggestion suggestion{};
  /// The number of the row that named the columns, or 0.
  std::size_t header_row = 0;
  ReadNotes notes{};
  /// What may mislead if the suggestion is followed.
  ReadNotes warnings{};
};

/// The last steps for every format: blanks the codes and drops the repeats that `options` name, and
/// adds the profiles, the suggestion and its warnings. `places` has one entry a column.
Job<Result<Imported>> finish_import(Imported imported, std::vector<ColumnPlace> places,
                                    ReadOptions options);

} // namespace knn::inline data

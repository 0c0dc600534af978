// What the fuzzers hold true of any table that was read from a file.
#pragma once

#include "data/import/imported.hpp"
#include "fuzzing.hpp"

namespace knn {

inline void expect_sound(const Imported& imported) {
  const Table& table = imported.table;
  for (const Column& column : table.columns) {
    expect(!column.cells.empty() && column.cells.size() == table.row_count(),
           "The table is ragged.");
  }
  const Suggestion& suggested = imported.suggestion;
  Session session;
  if (session.dispatch(
          LoadTable{"file", table, {suggested.task, suggested.target, suggested.features}})) {
    expect_usable({session.scene()});
  }
}

} // namespace knn

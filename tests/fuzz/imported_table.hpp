// What the fuzzers hold true of any table that was read from a file.
#pragma once

#include "base/digest.hpp"
#include "data/import/imported.hpp"
#include "fuzzing.hpp"

#include <array>
#include <set>

namespace knn {

/// Opening a table in a scene takes a hundred times as long as reading it, and most inputs give a
/// table much like an earlier one. The first is always new, so a saved input fails again by itself.
inline bool is_new_kind(const Imported& imported) {
  static std::set<std::string> seen;
  std::set<unsigned> columns;
  for (std::size_t at = 0; at < imported.profiles.size(); ++at) {
    const ColumnProfile& profile = imported.profiles[at];
    const std::array traits{imported.table.columns[at].kind == ColumnKind::text,
                            at == imported.suggestion.target,
                            profile.filled < imported.table.row_count(),
                            profile.filled == 0,
                            profile.distinct == 1,
                            profile.highest - profile.lowest > 1e15};
    unsigned bits = 0;
    for (const bool trait : traits) {
      bits = 2 * bits + (trait ? 1 : 0);
    }
    columns.insert(bits);
  }
  Digest kind;
  kind.add_bits(std::min<std::size_t>(imported.table.row_count(), 3));
  kind.add_bits(std::min<std::size_t>(imported.suggestion.features.size(), 3));
  kind.add_bits(imported.suggestion.task == Task::regression ? 1 : 0);
  for (const unsigned bits : columns) {
    kind.add_bits(bits);
  }
  return seen.insert(kind.text()).second;
}

inline void expect_sound(const Imported& imported) {
  const Table& table = imported.table;
  for (const Column& column : table.columns) {
    expect(!column.cells.empty() && column.cells.size() == table.row_count(),
           "The table is ragged.");
  }
  if (!is_new_kind(imported)) {
    return;
  }
  const Suggestion& suggested = imported.suggestion;
  Session session;
  if (session.dispatch(
          LoadTable{"file", table, {suggested.task, suggested.target, suggested.features}})) {
    expect_usable({session.scene()});
  }
}

} // namespace knn

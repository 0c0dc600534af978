#include "data/checks/warnings.hpp"

#include "base/await.hpp"
#include "data/checks/leaks.hpp"
#include "data/checks/missing_codes.hpp"
#include "data/checks/repeated_rows.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

namespace knn::inline data {
namespace {

std::string leak_sentence(const Leak& leak, const std::string& columns, const std::string& target) {
  switch (leak.kind) {
  case Leak::Kind::thresholds:
    return tr_count("One threshold on {column} gives the target {target} away, so the scores will "
                    "look better than the model is.",
                    "{count} thresholds on {column} give the target {target} away, so the scores "
                    "will look better than the model is.",
                    leak.cuts, columns, target);
  case Leak::Kind::code:
    return tr("{column} gives the target {target} away: each of its texts belongs to one class.",
              columns, target);
  case Leak::Kind::same_order:
    return tr("{column} gives the target {target} away: both put the rows in the same order.",
              columns, target);
  case Leak::Kind::arithmetic:
    break;
  }
  return tr("{columns} give the target {target} away: it is their sum, difference or product.",
            columns, target);
}

ReadNote note_on(const Table& table, const ModelColumns& use, const Leak& leak) {
  const std::string columns = listed_columns(table, leak.columns);
  return {leak_sentence(leak, columns, in_quotes(table.columns[use.target].name)),
          true,
          {tr("Leave out {columns}", columns), RemedyKind::leave_out, leak.columns}};
}

ReadNote note_on(const Table& table, const MissingCode& code) {
  const std::string value = local_text(code.value);
  return {tr_count("{value} in {columns} looks like a code for a missing value: {count} cell holds "
                   "it, apart from all the other values.",
                   "{value} in {columns} looks like a code for a missing value: {count} cells hold "
                   "it, apart from all the other values.",
                   code.cells, value, listed_columns(table, code.columns)),
          true,
          {tr("Treat {value} as missing", value), RemedyKind::code_as_missing, code.columns,
           code.value}};
}

ReadNote note_on_repeats(std::size_t count) {
  return {tr_count("{count} row repeats an earlier one, which flatters the scores: a test row can "
                   "have its own copy as its nearest neighbour.",
                   "{count} rows repeat an earlier one, which flatters the scores: a test row can "
                   "have its own copy as its nearest neighbour.",
                   count),
          true,
          {tr("Drop the repeated rows"), RemedyKind::drop_repeats}};
}

} // namespace

std::string listed_columns(const Table& table, std::span<const std::size_t> columns) {
  constexpr std::size_t most = 6;
  const std::size_t shown = columns.size() <= most ? columns.size() : most - 2;
  std::vector<std::string> names;
  for (const std::size_t at : columns.first(shown)) {
    names.push_back(in_quotes(table.columns[at].name));
  }
  if (shown < columns.size()) {
    names.push_back(
        tr_count("{count} more column", "{count} more columns", columns.size() - shown));
  }
  return listed(names);
}

Job<ReadNotes> code_warnings(Table table, ModelColumns use) {
  ReadNotes notes;
  KNN_AWAIT(codes, find_missing_codes(table, use), 0, 1);
  for (const MissingCode& code : codes) {
    notes.push_back(note_on(table, code));
  }
  co_return notes;
}

Job<ReadNotes> warnings_of(Table table, ModelColumns use) {
  KNN_AWAIT(codes, code_warnings(table, use), 0, 0.4);
  ReadNotes notes = codes;
  KNN_AWAIT(leaks, find_leaks(table, use), 0.4, 0.6);
  for (const Leak& leak : leaks) {
    notes.push_back(note_on(table, use, leak));
  }
  // Rows that are nothing but a code are alike too, but its remedy is theirs as well.
  for (const ReadNote& code : codes) {
    if (code.remedy.columns.size() >= use.features.size()) {
      blank_codes(table.columns[code.remedy.columns.front()], {code.remedy.code});
    }
  }
  KNN_AWAIT(repeats, count_telling_repeats(table, use), 0.6, 1);
  if (repeats > 0) {
    notes.push_back(note_on_repeats(repeats));
  }
  co_return notes;
}

} // namespace knn::inline data

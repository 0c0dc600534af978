#include "data/import/imported.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "data/checks/missing_codes.hpp"
#include "data/checks/repeated_rows.hpp"
#include "data/checks/warnings.hpp"
#include "data/stored_size.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

#include <span>

namespace knn::inline data {
namespace {

Job<Status> blank_missing_codes(Imported* imported, const ReadOptions* options) {
  std::vector<Column>& columns = imported->table.columns;
  std::map<double, std::vector<std::size_t>> columns_with;
  std::size_t bytes = imported->table.stored_bytes();
  for (const auto& [at, codes] : options->missing) {
    if (at >= columns.size() || columns[at].kind != ColumnKind::number) {
      continue;
    }
    // A byte cannot be missing, so a column may grow.
    bytes -= columns[at].cells.stored_bytes();
    blank_codes(columns[at], codes);
    bytes += columns[at].cells.stored_bytes();
    if (auto size = check_stored_bytes(static_cast<double>(bytes)); !size) {
      co_return size;
    }
    for (const double code : codes) {
      columns_with[code].push_back(at);
    }
    co_yield 0;
  }
  for (const auto& [code, blanked] : columns_with) {
    const std::string value = local_text(code);
    imported->notes.push_back(
        {tr("{value} is read as missing in {columns}.", value,
            listed_columns(imported->table, blanked)),
         false,
         {tr("Keep {value} as a number", value), RemedyKind::code_as_number, blanked, code}});
  }
  co_return Status();
}

/// Gives how many were dropped.
Job<std::size_t> drop_repeats(Table* table) {
  KNN_AWAIT(repeats, repeated_rows(*table), 0, 0.5);
  for (Column& column : table->columns) {
    column.cells.erase(repeats);
    co_yield 0.5;
  }
  co_return repeats.size();
}

} // namespace

Job<Result<Imported>> finish_import(Imported imported, std::vector<ColumnPlace> places,
                                    ReadOptions options) {
  KNN_AWAIT(blanked, blank_missing_codes(&imported, &options), 0, 0);
  if (!blanked) {
    co_return blanked.error();
  }
  if (options.drop_repeats) {
    KNN_AWAIT(dropped, drop_repeats(&imported.table), 0, 0);
    if (dropped > 0) {
      imported.notes.push_back(
          {tr_count("Dropped {count} row that repeated an earlier one.",
                    "Dropped {count} rows that repeated an earlier one.", dropped),
           false,
           {tr("Keep the repeated rows"), RemedyKind::keep_repeats}});
    }
  }
  for (std::size_t at = 0; at < places.size(); ++at) {
    imported.profiles.push_back(profile_of(imported.table.columns[at], places[at]));
    co_yield 0.5 * share_of(at, places.size());
  }
  imported.suggestion = suggest(imported.table, imported.profiles);
  KNN_AWAIT(warnings, warnings_of(imported.table, imported.suggestion.use()), 0.5, 1);
  imported.warnings = std::move(warnings);
  co_return std::move(imported);
}

} // namespace knn::inline data

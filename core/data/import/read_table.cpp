#include "data/import/read_table.hpp"

#include "base/await.hpp"
#include "data/columns.hpp"
#include "data/import/number_column.hpp"
#include "data/import/outline.hpp"
#include "data/import/spelling.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <span>

namespace knn::inline data {
namespace {

constexpr std::size_t cells_between_pauses = 8192;

using Rows = std::span<const Sheet::Line>;

/// Each column as numbers, or nothing where it is text.
using Attempts = std::vector<std::optional<NumberColumn>>;

/// What the steps below work on. It outlives their jobs.
struct Reading {
  const Sheet& sheet;
  const TableOutline& outline;
  const ReadOptions& options;
  Imported imported;

  double share(std::size_t row) const {
    return static_cast<double>(row) / static_cast<double>(outline.rows.size());
  }
  bool is_forced(std::size_t column, ColumnKind kind) const {
    const auto chosen = options.kinds.find(column);
    return chosen != options.kinds.end() ? chosen->second == kind
                                         : outline.headings[column].declared.kind == kind;
  }
};

/// A block of rows at a time, which stays in the cache while each column takes its cells.
Job<Attempts> attempt_numbers(const Reading* reading) {
  const auto& headings = reading->outline.headings;
  const Rows rows = reading->outline.rows;
  Attempts attempts(headings.size());
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (!reading->is_forced(column, ColumnKind::text)) {
      attempts[column].emplace(rows.size());
    }
  }
  const std::size_t block = 1 + cells_between_pauses / headings.size();
  for (std::size_t start = 0; start < rows.size(); start += block) {
    for (std::size_t column = 0; column < headings.size(); ++column) {
      auto& numbers = attempts[column];
      if (!numbers) {
        continue;
      }
      for (const Sheet::Line& row : rows.subspan(start, std::min(block, rows.size() - start))) {
        numbers->add(reading->sheet.cell(row, headings[column].at), row.number);
      }
      const bool last = start + block >= rows.size();
      if ((numbers->is_hopeless() || (last && !numbers->is_numeric())) &&
          !reading->is_forced(column, ColumnKind::number)) {
        numbers.reset();
      }
    }
    co_yield reading->share(start);
  }
  co_return attempts;
}

Job<Column> read_texts(Reading* reading, TableOutline::Heading heading) {
  const Rows rows = reading->outline.rows;
  TextColumnBuilder texts;
  CellFinding spelled;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto cell = reading->sheet.cell(rows[row], heading.at);
    if (!means_missing(cell)) {
      texts.add(unguarded(cell));
    } else {
      texts.add_missing();
      if (!cell.empty()) {
        spelled.add(cell, rows[row].number);
      }
    }
    if (row % cells_between_pauses == 0) {
      co_yield reading->share(row);
    }
  }
  if (spelled.count > 0) { // "NA" might be North America
    reading->imported.notes.push_back({tr("Read as missing in {column}: {cells}.",
                                          in_quotes(heading.name), spelled.described())});
  }
  co_return std::move(texts).finish(heading.name);
}

NumberColumn::Marks decimal_marks(Reading& reading, const Attempts& attempts) {
  MarkVotes votes;
  for (const auto& numbers : attempts) {
    votes.point += numbers ? numbers->votes().point : 0;
    votes.comma += numbers ? numbers->votes().comma : 0;
  }
  if (votes.comma > 0) {
    reading.imported.notes.push_back({votes.point > 0
                                          ? tr("Numbers are read with decimal commas and points.")
                                          : tr("Numbers are read with decimal commas.")});
  }
  return {reading.options.decimal, votes.winner(), reading.sheet.dialect().separator};
}

Job<Imported> read_columns(const Sheet* sheet, TableOutline outline, ReadOptions options) {
  constexpr double numbers_share = 0.7;
  Reading reading{
      *sheet, outline, options, {.header_row = outline.header_row, .notes = outline.notes}};
  KNN_AWAIT(attempts, attempt_numbers(&reading), 0, numbers_share);
  const auto marks = decimal_marks(reading, attempts);
  Imported& imported = reading.imported;
  const double step = (1 - numbers_share) / static_cast<double>(attempts.size());
  for (std::size_t column = 0; column < attempts.size(); ++column) {
    const auto& heading = outline.headings[column];
    const double done = numbers_share + step * static_cast<double>(column);
    if (auto& numbers = attempts[column]) {
      imported.table.columns.push_back(
          std::move(*numbers).finish(heading.name, marks, imported.notes));
    } else {
      KNN_AWAIT(texts, read_texts(&reading, heading), done, done + step);
      imported.table.columns.push_back(std::move(texts));
    }
    const ColumnPlace place{column, heading.named, outline.header_row > 0, heading.declared.role};
    imported.profiles.push_back(profile_of(imported.table.columns.back(), place));
    co_yield done + step;
  }
  imported.suggestion = suggest(imported.table, imported.profiles);
  co_return std::move(imported);
}

} // namespace

Job<Result<Imported>> read_table(Sheet sheet, ReadOptions options) {
  constexpr double outline_share = 0.1;
  KNN_AWAIT(outline, outline_of(&sheet, options.header_row), 0, outline_share);
  if (!outline) {
    co_return outline.error();
  }
  if (const auto size = check_table_size(static_cast<double>(outline->rows.size()),
                                         static_cast<double>(outline->headings.size()));
      !size) {
    co_return size.error();
  }
  KNN_AWAIT(imported, read_columns(&sheet, std::move(*outline), std::move(options)), outline_share,
            1);
  co_return imported;
}

} // namespace knn::inline data

#include "data/import/read_table.hpp"

#include "base/await.hpp"
#include "data/checks/missing_codes.hpp"
#include "data/checks/repeated_rows.hpp"
#include "data/checks/warnings.hpp"
#include "data/columns.hpp"
#include "data/import/number_column.hpp"
#include "data/import/outline.hpp"
#include "data/import/spelling.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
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

/// Among "EU" and "SA", "NA" is likely to be North America.
bool is_like_the_texts(std::string_view word, const Levels& texts) {
  const auto is_abbreviation = [&](std::string_view text) {
    return text.size() >= 2 && text.size() <= 4 &&
           std::ranges::all_of(text, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
  };
  return is_abbreviation(word) && std::ranges::all_of(texts, is_abbreviation) &&
         std::ranges::any_of(texts, [&](const auto& text) { return text.size() == word.size(); });
}

/// On the cells of a text column that spell a missing value.
ReadNote note_on_words(const Column& column, std::size_t at, const CellFinding& words, bool kept) {
  const std::string name = in_quotes(column.name);
  const std::string word = in_quotes(words.text);
  if (kept) {
    return {tr("Kept as text in {column}: {cells}.", name, words.described()),
            false,
            {tr("Treat {value} as missing", word), RemedyKind::words_as_missing, {at}}};
  }
  return {tr("Read as missing in {column}: {cells}.", name, words.described()),
          is_like_the_texts(words.text, *column.levels),
          {tr("Keep {text} as a class", word), RemedyKind::keep_words, {at}}};
}

Job<Column> read_texts(Reading* reading, std::size_t at) {
  const Rows rows = reading->outline.rows;
  const TableOutline::Heading& heading = reading->outline.headings[at];
  const bool keeps_words = reading->options.keep_words.contains(at);
  TextColumnBuilder texts;
  CellFinding spelled;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto cell = reading->sheet.cell(rows[row], heading.at);
    const bool spells_missing = !cell.empty() && means_missing(cell);
    if (spells_missing) {
      spelled.add(cell, rows[row].number);
    }
    if (cell.empty() || (spells_missing && !keeps_words)) {
      texts.add_missing();
    } else {
      texts.add(unguarded(cell));
    }
    if (row % cells_between_pauses == 0) {
      co_yield reading->share(row);
    }
  }
  Column column = std::move(texts).finish(heading.name);
  if (spelled.count > 0) {
    reading->imported.notes.push_back(note_on_words(column, at, spelled, keeps_words));
  }
  co_return column;
}

/// Ids and codes stay as they were written, where numbers would lose zeros, letters or digits.
void leave_codes_as_text(Reading& reading, Attempts& attempts) {
  for (std::size_t at = 0; at < attempts.size(); ++at) {
    auto& numbers = attempts[at];
    if (!numbers || reading.is_forced(at, ColumnKind::number)) {
      continue;
    }
    const std::string& heading = reading.outline.headings[at].name;
    const ColumnName name(heading);
    if ((name.is_id() || name.is_code()) && !numbers->loses_nothing()) {
      numbers.reset();
    } else if (numbers->is_padded_codes()) {
      constexpr std::size_t longest_quantity = 3; // 07 may be a month, and 045 a bearing
      reading.imported.notes.push_back(
          {tr("{column} is read as text, so that {text} keeps its zeros.", in_quotes(heading),
              in_quotes(numbers->first_padded())),
           numbers->first_padded().size() <= longest_quantity && !name.may_be_id(),
           {tr("Read {column} as numbers", in_quotes(heading)), RemedyKind::as_numbers, {at}}});
      numbers.reset();
    }
  }
}

void blank_missing_codes(Imported& imported, const ReadOptions& options) {
  std::vector<Column>& columns = imported.table.columns;
  std::map<double, std::vector<std::size_t>> columns_with;
  for (const auto& [at, codes] : options.missing) {
    if (at < columns.size() && columns[at].kind == ColumnKind::number) {
      blank_codes(columns[at], codes);
      for (const double code : codes) {
        columns_with[code].push_back(at);
      }
    }
  }
  for (const auto& [code, blanked] : columns_with) {
    const std::string value = exact_text(code);
    imported.notes.push_back(
        {tr("{value} is read as missing in {columns}.", value,
            listed_columns(imported.table, blanked)),
         false,
         {tr("Keep {value} as a number", value), RemedyKind::code_as_number, blanked, code}});
  }
}

void drop_repeats(Imported& imported, std::span<const std::size_t> rows) {
  for (Column& column : imported.table.columns) {
    column.cells.erase(rows);
  }
  imported.notes.push_back(
      {tr_count("Dropped {count} row that repeated an earlier one.",
                "Dropped {count} rows that repeated an earlier one.", rows.size()),
       false,
       {tr("Keep the repeated rows"), RemedyKind::keep_repeats}});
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

Job<Imported> read_columns(const Sheet* sheet, const TableOutline* outline, ReadOptions options) {
  constexpr double numbers_share = 0.7;
  Reading reading{*sheet, *outline, options, {}};
  Imported& imported = reading.imported;
  imported.header_row = outline->header_row;
  imported.notes = outline->notes;
  KNN_AWAIT(attempts, attempt_numbers(&reading), 0, numbers_share);
  leave_codes_as_text(reading, attempts);
  const auto marks = decimal_marks(reading, attempts);
  const double step = (1 - numbers_share) / static_cast<double>(attempts.size());
  for (std::size_t column = 0; column < attempts.size(); ++column) {
    const double done = numbers_share + step * static_cast<double>(column);
    if (auto& numbers = attempts[column]) {
      imported.table.columns.push_back(
          std::move(*numbers).finish(outline->headings[column].name, marks, imported.notes));
    } else {
      KNN_AWAIT(texts, read_texts(&reading, column), done, done + step);
      imported.table.columns.push_back(std::move(texts));
    }
    co_yield done + step;
  }
  blank_missing_codes(imported, options);
  if (options.drop_repeats) {
    KNN_AWAIT(repeats, repeated_rows(imported.table), 1, 1);
    if (!repeats.empty()) {
      drop_repeats(imported, repeats);
    }
  }
  co_return std::move(imported);
}

Job<Imported> with_suggestion(Imported imported, const TableOutline* outline) {
  const auto& headings = outline->headings;
  for (std::size_t at = 0; at < headings.size(); ++at) {
    const ColumnPlace place{at, headings[at].named, outline->header_row > 0, headings[at].declared};
    imported.profiles.push_back(profile_of(imported.table.columns[at], place));
    co_yield 0.5 * static_cast<double>(at) / static_cast<double>(headings.size());
  }
  imported.suggestion = suggest(imported.table, imported.profiles);
  KNN_AWAIT(warnings, warnings_of(imported.table, imported.suggestion.use()), 0.5, 1);
  imported.warnings = std::move(warnings);
  co_return std::move(imported);
}

} // namespace

Job<Result<Imported>> read_table(Sheet sheet, ReadOptions options) {
  constexpr double outline_share = 0.1;
  constexpr double read_share = 0.85;
  KNN_AWAIT(outline, outline_of(&sheet, options.header_row), 0, outline_share);
  if (!outline) {
    co_return outline.error();
  }
  if (const auto size = check_table_size(static_cast<double>(outline->rows.size()),
                                         static_cast<double>(outline->headings.size()));
      !size) {
    co_return size.error();
  }
  KNN_AWAIT(read, read_columns(&sheet, &*outline, std::move(options)), outline_share, read_share);
  KNN_AWAIT(imported, with_suggestion(std::move(read), &*outline), read_share, 1);
  co_return imported;
}

} // namespace knn::inline data

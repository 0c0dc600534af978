#include "data/import/read_table.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "data/columns.hpp"
#include "data/import/number_column.hpp"
#include "data/import/outline.hpp"
#include "data/import/row_block.hpp"
#include "data/import/spelling.hpp"
#include "data/stored_size.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <span>

namespace knn::inline data {
namespace {

struct TextColumn {
  TextColumnBuilder builder;
  /// Cells that spell a missing value.
  CellFinding spelled;
};

/// What the steps below work on. It outlives their jobs.
struct Reading {
  const Sheet& sheet;
  const TableOutline& outline;
  const ReadOptions& options;
  Imported imported{};
  /// By column. Each is tried as numbers, and where that fails it is read again as text.
  std::vector<std::optional<NumberColumn>> numbers{};
  std::map<std::size_t, TextColumn> texts{};

  bool is_forced(std::size_t column, ColumnKind kind) const {
    const auto chosen = options.kinds.find(column);
    return chosen != options.kinds.end() ? chosen->second == kind
                                         : outline.headings[column].declared.kind == kind;
  }

  Status check_size() const {
    double bytes = 0;
    for (const auto& column : numbers) {
      bytes += column ? static_cast<double>(column->stored_bytes()) : 0;
    }
    for (const auto& [at, column] : texts) {
      bytes += static_cast<double>(column.builder.stored_bytes());
    }
    return check_stored_bytes(bytes);
  }
};

void attempt_numbers(Reading& reading, const RowBlock& block) {
  const bool last = block.rows_done() == reading.outline.rows.size();
  for (std::size_t column = 0; column < reading.numbers.size(); ++column) {
    auto& numbers = reading.numbers[column];
    if (!numbers) {
      continue;
    }
    numbers->add(block, reading.outline.headings[column].at);
    if ((numbers->is_hopeless() || (last && !numbers->is_numeric())) &&
        !reading.is_forced(column, ColumnKind::number)) {
      numbers.reset();
    }
  }
}

void read_texts(Reading& reading, const RowBlock& block) {
  for (auto& [column, texts] : reading.texts) {
    const std::size_t at = reading.outline.headings[column].at;
    const bool keeps_words = reading.options.keep_words.contains(column);
    for (std::size_t row = 0; row < block.size(); ++row) {
      const auto cell = bare(block.written(row, at));
      const bool spells_missing = !cell.empty() && means_missing(cell);
      if (spells_missing) {
        texts.spelled.add(cell, block.number(row));
      }
      if (cell.empty() || (spells_missing && !keeps_words)) {
        texts.builder.add_missing();
      } else {
        texts.builder.add(unguarded(cell));
      }
    }
  }
}

/// Gives `take` every row. Stops as soon as the cells are past their limit.
Job<Status> pass_over_rows(Reading* reading, void (*take)(Reading&, const RowBlock&)) {
  constexpr std::size_t blocks_between_checks = 32;
  RowBlock block(reading->outline.rows, reading->outline.width);
  for (std::size_t count = 1; block.advance(); ++count) {
    take(*reading, block);
    if (auto size = count % blocks_between_checks == 0 ? reading->check_size() : Status(); !size) {
      co_return size;
    }
    co_yield share_of(block.rows_done(), reading->outline.rows.size());
  }
  co_return Status();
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

Column finish_texts(Reading& reading, std::size_t at) {
  TextColumn& texts = reading.texts.at(at);
  Column column = std::move(texts.builder).finish(reading.outline.headings[at].name);
  if (texts.spelled.count > 0) {
    reading.imported.notes.push_back(
        note_on_words(column, at, texts.spelled, reading.options.keep_words.contains(at)));
  }
  return column;
}

/// Ids and codes stay as they were written, where numbers would lose zeros, letters or digits.
void leave_codes_as_text(Reading& reading) {
  for (std::size_t at = 0; at < reading.numbers.size(); ++at) {
    auto& numbers = reading.numbers[at];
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

NumberColumn::Marks decimal_marks(Reading& reading) {
  MarkVotes votes;
  for (const auto& numbers : reading.numbers) {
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

Job<Result<Imported>> read_columns(const Sheet* sheet, const TableOutline* outline,
                                   const ReadOptions* options) {
  constexpr double numbers_share = 0.8;
  const auto& headings = outline->headings;
  Reading reading{*sheet, *outline, *options};
  Imported& imported = reading.imported;
  imported.header_row = outline->header_row;
  imported.notes = outline->notes;
  reading.numbers.resize(headings.size());
  for (std::size_t at = 0; at < headings.size(); ++at) {
    if (!reading.is_forced(at, ColumnKind::text)) {
      reading.numbers[at].emplace(outline->rows.size());
    }
  }
  KNN_AWAIT(attempted, pass_over_rows(&reading, attempt_numbers), 0, numbers_share);
  if (!attempted) {
    co_return attempted.error();
  }
  leave_codes_as_text(reading);
  const auto marks = decimal_marks(reading);
  for (std::size_t at = 0; at < headings.size(); ++at) {
    if (!reading.numbers[at]) {
      reading.texts.try_emplace(at);
    }
  }
  if (!reading.texts.empty()) {
    KNN_AWAIT(read, pass_over_rows(&reading, read_texts), numbers_share, 1);
    if (!read) {
      co_return read.error();
    }
  }
  for (std::size_t at = 0; at < headings.size(); ++at) {
    auto& numbers = reading.numbers[at];
    imported.table.columns.push_back(
        numbers ? std::move(*numbers).finish(headings[at].name, marks, imported.notes)
                : finish_texts(reading, at));
    numbers.reset();
    co_yield 1;
  }
  co_return std::move(imported);
}

std::vector<ColumnPlace> places_of(const TableOutline& outline) {
  std::vector<ColumnPlace> places;
  places.reserve(outline.headings.size());
  for (const TableOutline::Heading& heading : outline.headings) {
    places.push_back({places.size(), heading.named, outline.header_row > 0, heading.declared});
  }
  return places;
}

} // namespace

Job<Result<Imported>> read_table(Sheet sheet, ReadOptions options) {
  constexpr double outline_share = 0.05;
  constexpr double read_share = 0.8;
  KNN_AWAIT(outline, outline_of(&sheet, options.header_row), 0, outline_share);
  if (!outline) {
    co_return outline.error();
  }
  if (const auto size = check_table_size(static_cast<double>(outline->rows.size()),
                                         static_cast<double>(outline->headings.size()));
      !size) {
    co_return size.error();
  }
  KNN_AWAIT(read, read_columns(&sheet, &*outline, &options), outline_share, read_share);
  if (!read) {
    co_return read.error();
  }
  if (const auto size = check_stored_bytes(static_cast<double>(read->table.stored_bytes()));
      !size) {
    co_return size.error();
  }
  KNN_AWAIT(imported, finish_import(*std::move(read), places_of(*outline), std::move(options)),
            read_share, 1);
  co_return imported;
}

} // namespace knn::inline data

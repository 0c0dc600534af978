#include "data/import/outline.hpp"

#include "data/import/spelling.hpp"
#include "data/import/written_number.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <map>
#include <set>
#include <span>

namespace knn::inline data {
namespace {

using Line = Sheet::Line;
using Lines = std::span<const Line>;

/// Lines of one kind, for a note.
struct Tally {
  std::size_t count = 0;
  std::uint32_t first = 0;

  void add(const Line& line) { first = count++ == 0 ? line.number : first; }
};

std::string_view first_words(const Sheet& sheet, const Line& line) {
  std::size_t column = 0;
  while (sheet.cell(line, column).empty()) {
    ++column;
  }
  return sheet.cell(line, column);
}

/// A format that names its columns apart from its rows has no titles, comments or totals among
/// them.
bool rows_are_declared(const Sheet& sheet) { return !sheet.dialect().names.empty(); }

enum class Skipped : std::uint8_t { above_table, below_names, below_table };

void note_skipped(const Sheet& sheet, Lines lines, Skipped where, ReadNotes& notes) {
  if (lines.empty()) {
    return;
  }
  const std::uint32_t row = lines.front().number;
  const std::string words = in_quotes(first_words(sheet, lines.front()));
  if (where == Skipped::above_table) {
    notes.push_back({tr_count("Skipped row {row} ({words}) above the table.",
                              "Skipped {count} rows, from row {row} ({words}) above the table.",
                              lines.size(), row, words)});
  } else if (where == Skipped::below_names) {
    notes.push_back(
        {tr_count("Skipped row {row} ({words}) below the column names.",
                  "Skipped {count} rows, from row {row} ({words}) below the column names.",
                  lines.size(), row, words),
         true});
  } else {
    notes.push_back({tr_count("Skipped row {row} ({words}) below the table.",
                              "Skipped {count} rows, from row {row} ({words}) below the table.",
                              lines.size(), row, words),
                     true});
  }
}

std::size_t usual(Lines lines, std::uint32_t Line::* count) {
  std::map<std::uint32_t, std::size_t> times;
  for (const Line& line : lines.first(std::min(lines.size(), sample_lines))) {
    ++times[line.*count];
  }
  return std::ranges::max_element(times, {},
                                  [](const auto& one) { return std::pair(one.second, one.first); })
      ->first;
}

/// A footnote, or a spreadsheet's row of totals.
bool is_footer(const Sheet& sheet, Lines body, std::size_t width) {
  const Line& last = body.back();
  const auto words = first_words(sheet, last);
  const bool after_gap = last.number > body[body.size() - 2].number + 1;
  const auto recurs = [&](const Line& line) { return first_words(sheet, line) == words; };
  const std::string word = lowered(words);
  const bool set_off = after_gap || sheet.filled(last) < width; // "average" is also a grade
  if (is_one_of(word, {"total", "totals", "total:", "grand total", "sum", "summe", "gesamt"}) ||
      (set_off && is_one_of(word, {"mean", "average"}))) {
    return std::ranges::count_if(body, recurs) == 1;
  }
  if (sheet.filled(last) > 1 || width == 1 || is_plain_number(words) || means_no_number(words)) {
    return false;
  }
  const Lines above = body.first(body.size() - 1).last(std::min(body.size() - 1, sample_lines));
  return std::ranges::none_of(above, recurs) &&
         (after_gap || !is_row_with_gaps(sheet, last, above));
}

Lines without_footers(const Sheet& sheet, Lines body, ReadNotes& notes) {
  constexpr std::size_t most = 8;
  const std::size_t width = usual(body, &Line::extent);
  std::size_t kept = body.size();
  while (kept > 2 && body.size() - kept < most && is_footer(sheet, body.first(kept), width)) {
    --kept;
  }
  note_skipped(sheet, body.subspan(kept), Skipped::below_table, notes);
  return body.first(kept);
}

bool first_cells_differ(const Sheet& sheet, Lines body) {
  std::set<std::string_view> seen;
  return std::ranges::all_of(
      body.first(std::min(body.size(), sample_lines)),
      [&](const Line& line) { return seen.insert(sheet.cell(line, 0)).second; });
}

std::vector<std::string> names_in(const Sheet& sheet, const Line& line, Lines body,
                                  ReadNotes& notes) {
  std::vector<std::string> names;
  names.reserve(line.extent);
  for (std::size_t column = 0; column < line.extent; ++column) {
    names.emplace_back(unguarded(sheet.cell(line, column)));
  }
  const std::size_t width = usual(body, &Line::written);
  if (names.front() == "#" && line.written == width + 1) { // NumPy writes its header as a comment
    names.erase(names.begin());
  } else if (names.front().starts_with("# ") && !names.front().starts_with("# of")) {
    names.front().erase(0, 2);
  } else if (line.written + 1 == width && usual(body, &Line::extent) == width &&
             first_cells_differ(sheet, body)) {
    names.emplace(names.begin());
    notes.push_back({tr("The header is one name short, so the first column is taken for row names, "
                        "as R writes them."),
                     true});
  }
  return names;
}

bool same_cells(const Sheet& sheet, const Line& a, const Line& b) {
  // Every row is compared with the header, and nearly all differ in their first letter.
  const auto starts_at_once = [](const Line& line) {
    return is_visible_ascii(line.text.front()) && line.text.front() != line.text.back();
  };
  if (a.extent != b.extent ||
      (a.text.front() != b.text.front() && starts_at_once(a) && starts_at_once(b))) {
    return false;
  }
  for (std::size_t column = 0; column < a.extent; ++column) {
    if (sheet.cell(a, column) != sheet.cell(b, column)) {
      return false;
    }
  }
  return true;
}

/// Takes the lines below the header one by one.
struct RowGatherer {
  Sheet& sheet;
  std::optional<Line> header;
  std::size_t width;
  std::vector<Line> rows{};
  /// Whether each column has a value in some row.
  std::vector<char> used = std::vector<char>(width);
  std::size_t unused = width;
  Tally remarks{};
  Tally gapped{};
  Tally cut_short{};

  Status add(Line line) {
    const bool comment =
        line.written != width && !rows_are_declared(sheet) && sheet.cell(line, 0).starts_with('#');
    if (comment || (header && same_cells(sheet, line, *header))) {
      remarks.add(line);
      return {};
    }
    if (line.extent > width && sheet.dialect().separator == '\t' && sheet.filled(line) == width) {
      line = sheet.without_gaps(line);
      gapped.add(line);
    }
    if (line.extent > width) {
      return Error{tr_count("The table has {count} column, but row {row} has {cells} cells.",
                            "The table has {count} columns, but row {row} has {cells} cells.",
                            width, line.number, line.extent) +
                   " " + tr("A cell that holds the separator needs quotes around it.")};
    }
    if (line.written < width) {
      cut_short.add(line);
    }
    for (std::size_t column = 0; column < line.extent && unused > 0; ++column) {
      if (used[column] == 0 && !sheet.cell(line, column).empty()) {
        used[column] = 1;
        --unused;
      }
    }
    rows.push_back(line);
    return {};
  }

  void report(ReadNotes& notes) const {
    if (remarks.count > 0) {
      notes.push_back(
          {tr_count("Skipped as a comment or a repeated header: row {row}.",
                    "Skipped as a comment or a repeated header: {count} rows, from row {row}.",
                    remarks.count, remarks.first)});
    }
    if (gapped.count > 0) {
      notes.push_back({tr_count("Doubled tabs count as one in row {row}.",
                                "Doubled tabs count as one in {count} rows, from row {row}.",
                                gapped.count, gapped.first)});
    }
    if (cut_short.count > 0) {
      notes.push_back(
          {tr_count(
               "Too few cells in row {row}. The last ones count as missing.",
               "Too few cells in {count} rows, from row {row}. The last ones count as missing.",
               cut_short.count, cut_short.first),
           true});
    }
  }
};

std::vector<TableOutline::Heading> headings_of(std::vector<std::string> names,
                                               std::vector<DeclaredColumn> declared,
                                               std::span<const char> used) {
  names.resize(used.size());
  declared.resize(used.size());
  std::vector<TableOutline::Heading> headings;
  std::set<std::string> taken;
  for (std::size_t at = 0; at < used.size(); ++at) {
    if (!declared[at].name.empty()) {
      names[at] = declared[at].name;
    }
    const bool named = !names[at].empty();
    if (named || used[at] != 0) {
      const auto stem = named ? names[at] : "column " + std::to_string(headings.size() + 1);
      std::string name = stem;
      for (std::size_t copy = 2; !taken.insert(name).second; ++copy) {
        name = stem + " (" + std::to_string(copy) + ")";
      }
      headings.push_back({at, name, named, declared[at]});
    }
  }
  return headings;
}

void note_header(const Sheet& sheet, const SheetHeader& header, ReadNotes& notes) {
  const Lines lines = sheet.lines();
  note_skipped(sheet, lines.first(header.line.value_or(header.first_data)), Skipped::above_table,
               notes);
  if (header.line && header.declared.empty()) {
    note_skipped(sheet, lines.first(header.first_data).subspan(*header.line + 1),
                 Skipped::below_names, notes);
  }
  if (header.line && header.unsure) {
    notes.push_back({tr("The column names are taken from row {row}, though it could be data.",
                        lines[*header.line].number),
                     true});
  } else if (!header.line && !rows_are_declared(sheet)) {
    notes.push_back({tr("No row names the columns, so they are numbered.")});
  }
}

} // namespace

Job<Result<TableOutline>> outline_of(Sheet* sheet, std::optional<std::size_t> header_row) {
  const Error no_rows{tr("The file has no rows of data.")};
  const Lines lines = sheet->lines();
  const auto header = lines.empty() ? no_rows : find_header(*sheet, header_row);
  if (!header || header->first_data == lines.size()) {
    co_return header ? no_rows : header.error();
  }
  TableOutline outline;
  note_header(*sheet, *header, outline.notes);
  const Lines below = lines.subspan(header->first_data);
  const Lines body =
      rows_are_declared(*sheet) ? below : without_footers(*sheet, below, outline.notes);

  std::vector<std::string> names = sheet->dialect().names;
  std::optional<Line> names_line;
  std::size_t width = names.empty() ? usual(body, &Line::written) : names.size();
  if (header->line) {
    names_line = lines[*header->line];
    names = names_in(*sheet, *names_line, body, outline.notes);
    outline.header_row = names_line->number;
    width = std::max<std::size_t>(names.size(), std::min<std::size_t>(names_line->written, width));
  }

  RowGatherer gatherer{*sheet, names_line, width};
  gatherer.rows.reserve(body.size());
  for (std::size_t row = 0; row < body.size(); ++row) {
    if (const auto added = gatherer.add(body[row]); !added) {
      co_return added.error();
    }
    if (row % (1 + 100'000 / width) == 0) {
      co_yield static_cast<double>(row) / static_cast<double>(body.size());
    }
  }
  if (gatherer.rows.empty()) {
    co_return no_rows;
  }
  gatherer.report(outline.notes);
  const auto& declared = header->line ? header->declared : sheet->dialect().declared;
  outline.headings = headings_of(std::move(names), declared, gatherer.used);
  outline.width = width;
  outline.rows = std::move(gatherer.rows);
  co_return outline;
}

} // namespace knn::inline data

#include "data/import/csv.hpp"

#include "data/import/dialect.hpp"
#include "data/import/sheet.hpp"

#include <algorithm>
#include <cstddef>

namespace knn::inline data {
namespace {

constexpr char quote = '"';

struct Cursor {
  std::string_view text;
  char separator;
  std::size_t at = 0;

  char next() const { return at < text.size() ? text[at] : '\n'; }
  bool is_at_blank() const { return next() == ' ' || next() == '\t'; }
  bool is_at_cell_end() const {
    return next() == '\n' || (separator == any_spaces ? is_at_blank() : next() == separator);
  }

  void skip_blanks() {
    while (is_at_blank() && (separator == any_spaces || next() != separator)) {
      ++at;
    }
  }

  void copy_plain(std::string& cells) {
    const std::size_t start = at;
    while (!is_at_cell_end()) {
      ++at;
    }
    cells.append(text.substr(start, at - start));
  }

  /// From the opening quote to just past the closing one. False if there is none.
  bool copy_quoted(std::string& cells) {
    for (;;) {
      const std::size_t close = text.find(quote, at + 1);
      if (close == std::string_view::npos) {
        return false;
      }
      cells.append(text.substr(at + 1, close - at - 1));
      at = close + 1;
      if (next() != quote) {
        return true;
      }
      cells.push_back(quote);
    }
  }
};

} // namespace

CsvRow take_csv_row(std::string_view& text, char separator, std::string& buffer) {
  // Most lines need no copy: they are their own cells.
  std::string_view rest = text;
  if (const auto line = take_until(rest);
      separator != any_spaces && line.find(quote) == std::string_view::npos) {
    text = rest;
    return {.cells = line, .cell_end = separator};
  }
  buffer.clear();
  Cursor cursor{text, separator};
  for (cursor.skip_blanks();; cursor.skip_blanks()) {
    if (cursor.next() != quote) {
      cursor.copy_plain(buffer);
    } else if (!cursor.copy_quoted(buffer)) {
      return {CsvRow::State::unfinished};
    }
    const bool ended = cursor.is_at_cell_end();
    cursor.skip_blanks();
    if (!ended && (separator == any_spaces ? cursor.next() != '\n' : !cursor.is_at_cell_end())) {
      return {CsvRow::State::malformed};
    }
    if (cursor.next() == '\n') {
      break;
    }
    cursor.at += separator == any_spaces ? 0 : 1;
    buffer.push_back(packed_cell_end);
  }
  text.remove_prefix(std::min(cursor.at + 1, text.size()));
  return {.cells = buffer, .cell_end = packed_cell_end};
}

} // namespace knn::inline data

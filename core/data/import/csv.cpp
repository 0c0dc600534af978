#include "data/import/csv.hpp"

#include "data/import/dialect.hpp"
#include "data/import/separators.hpp"
#include "data/import/sheet.hpp"

#include <algorithm>
#include <cstddef>

namespace knn::inline data {
namespace {

constexpr char quote = '"';

struct Cursor {
  std::string_view text;
  char separator;
  /// Where the cells are copied to. It has room for all of `text`.
  char* out;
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

  void copy_plain() {
    while (!is_at_cell_end()) {
      *out++ = text[at++];
    }
  }

  /// From the opening quote to just past the closing one. False if there is none.
  bool copy_quoted() {
    for (;;) {
      const std::string_view rest = text.substr(at + 1);
      const std::size_t length = find_either(rest, quote, quote);
      if (length == rest.size()) {
        return false;
      }
      out = std::copy_n(rest.begin(), length, out);
      at += length + 2;
      if (next() != quote) {
        return true;
      }
      *out++ = quote;
    }
  }
};

} // namespace

CsvRow take_csv_row(std::string_view& text, char separator, std::string& buffer) {
  // Most lines need no copy: they are their own cells.
  if (const auto line = text.substr(0, find_either(text, '\n', quote));
      separator != any_spaces && !text.substr(line.size()).starts_with(quote)) {
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return {.cells = line, .cell_end = separator};
  }
  if (buffer.size() < text.size()) {
    buffer.resize(text.size());
  }
  char* const cells = buffer.data();
  Cursor cursor{text, separator, cells};
  for (cursor.skip_blanks();; cursor.skip_blanks()) {
    if (cursor.next() != quote) {
      cursor.copy_plain();
    } else if (!cursor.copy_quoted()) {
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
    *cursor.out++ = packed_cell_end;
  }
  text.remove_prefix(std::min(cursor.at + 1, text.size()));
  return {.cells = {cells, cursor.out}, .cell_end = packed_cell_end};
}

} // namespace knn::inline data

// How a text file separates and quotes its cells.
#pragma once

#include "base/result.hpp"
#include "data/import/declared.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// As a separator, a space stands for any run of spaces and tabs.
inline constexpr char any_spaces = ' ';

struct Dialect {
  /// 0 for a workbook.
  char separator = 0;
  char quote = '"';
  /// What comes before a quote that is inside quotes.
  char escape = '"';
  /// Lines that start with this hold no cells. 0 for none.
  char comment = 0;
  /// Lines at the top that are not to be split: a "sep=" line, or an ARFF header.
  std::size_t lines_before = 0;
  /// The columns' names, if those lines give them.
  std::vector<std::string> names{};
  /// What else they say of each column. May be shorter than the table is wide.
  std::vector<DeclaredColumn> declared{};
};

/// `start` is the whole text or its first few hundred kilobytes, with "\n" ending lines. A
/// `separator` that the user chose is kept. Refuses text that is really binary.
Result<Dialect> dialect_of(std::string_view start, std::optional<char> separator = {});

/// Removes the first line, or the first piece before `end`, from `text` and returns it.
std::string_view take_until(std::string_view& text, char end = '\n');

} // namespace knn::inline data

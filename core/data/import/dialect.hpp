// How a text file lays out its cells.
#pragma once

#include "base/result.hpp"
#include "data/import/declared.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// As a separator, a space stands for any run of spaces and tabs.
inline constexpr char any_spaces = ' ';

enum class TextFormat : std::uint8_t { csv, arff, libsvm };

struct Dialect {
  TextFormat format = TextFormat::csv;
  /// 0 for a workbook.
  char separator = 0;
  /// Lines at the top that are not to be split: a "sep=" line, or an ARFF header.
  std::size_t lines_before = 0;
  /// The columns' names, if those lines give them.
  std::vector<std::string> names{};
  /// What else they say of each column. May be shorter than the table is wide.
  std::vector<DeclaredColumn> declared{};
  /// What a sparse ARFF row means by leaving each column out.
  std::vector<std::string> absent{};
};

/// `start` is the whole text or its first few hundred kilobytes, with "\n" ending lines. A
/// `separator` that the user chose is kept. Refuses text that is really binary.
Result<Dialect> dialect_of(std::string_view start, std::optional<char> separator = {});

/// The refusal of a row whose quotes do not close, in any format.
Error unclosed_quote(std::size_t row);

/// Removes the first line, or the first piece before `end`, from `text` and returns it.
std::string_view take_until(std::string_view& text, char end = '\n');

} // namespace knn::inline data

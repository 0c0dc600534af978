// Numbers as they are typed and formatted: "1,5", "1 234.5", "(12)", "−3", "$4", "12 kg".
#pragma once

#include "data/table.hpp"

#include <string_view>

namespace knn::inline data {

struct WrittenNumber {
  /// The value if the decimal mark is a point, and if it is a comma; `missing_cell` where the text
  /// is no number that way. "1,234" has two values, and "1,5" one. A value may be infinite.
  double with_point = missing_cell;
  double with_comma = missing_cell;
  /// A currency sign before the digits, or a short word or sign after them.
  std::string_view unit{};

  explicit operator bool() const { return !is_missing(with_point) || !is_missing(with_comma); }
};

/// Whether a number with one mark, such as "1,234", may also be a thousand and more.
inline bool may_be_thousands(std::size_t whole_digits, std::size_t decimals,
                             bool starts_with_zero) {
  // With no branch, as every third number of a file may start with a zero.
  return ((decimals ^ 3U) | (whole_digits - 1) / 3 | (starts_with_zero ? 1U : 0U)) == 0;
}

/// `cell` has no spaces around it.
WrittenNumber written_number(std::string_view cell);

/// A number with no unit.
inline bool is_plain_number(std::string_view cell) {
  const auto number = written_number(cell);
  return number && number.unit.empty();
}

} // namespace knn::inline data

// The CSV parser: RFC 4180 with any separator, and with spaces allowed around a quoted cell.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace knn::inline data {

struct CsvRow {
  enum class State : std::uint8_t {
    whole,
    unfinished, ///< the text ends within quotes
    malformed,  ///< something other than a separator follows a closing quote
  };

  State state = State::whole;
  /// The cells without their quotes, with `cell_end` between them.
  std::string_view cells{};
  char cell_end = 0;
};

/// Removes the first row from `text`, if that is whole. "\n" ends lines. The cells lie in `text` or
/// in `buffer`.
CsvRow take_csv_row(std::string_view& text, char separator, std::string& buffer);

} // namespace knn::inline data

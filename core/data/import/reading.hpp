// What the user can decide about how a file is read, and what the reader tells them.
#pragma once

#include "data/table.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace knn::inline data {

/// Whatever is left unset is worked out from the cells. Columns go by position in the table.
struct ReadOptions {
  /// The number of the row that names the columns, or 0 for none.
  std::optional<std::size_t> header_row{};
  /// '.' or ',': the decimal mark of numbers such as "1,234", which can be read both ways.
  std::optional<char> decimal{};
  std::map<std::size_t, ColumnKind> kinds{};
  /// Numbers that stand for a missing value.
  std::map<std::size_t, std::set<double>> missing{};
  /// Text columns in which "NA" and the like are texts, and only an empty cell is missing.
  std::set<std::size_t> keep_words{};
  /// Whether rows that repeat an earlier one are dropped.
  bool drop_repeats = false;
};

/// The first changes the choice of features, and the others the `ReadOptions`.
enum class RemedyKind : std::uint8_t {
  leave_out,
  as_numbers,
  code_as_missing,
  code_as_number,
  keep_words,
  words_as_missing,
  drop_repeats,
  keep_repeats,
};

/// What one click can do about a note.
struct Remedy {
  /// For the button. Empty if there is no remedy.
  std::string label{};
  RemedyKind kind = RemedyKind::leave_out;
  std::vector<std::size_t> columns{};
  /// The number that may stand for a missing value.
  double code = 0;
};

/// A sentence on something that was skipped, assumed or changed, or that may mislead.
struct ReadNote {
  std::string text;
  /// The reader may be wrong here, or a value was lost: the user should look.
  bool doubtful = false;
  Remedy remedy{};
};

using ReadNotes = std::vector<ReadNote>;

} // namespace knn::inline data

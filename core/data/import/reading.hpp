// What the user can decide about how a file is read, and what the reader tells them.
#pragma once

#include "data/table.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace knn::inline data {

/// Whatever is left unset is worked out from the cells.
struct ReadOptions {
  /// The number of the row that names the columns, or 0 for none.
  std::optional<std::size_t> header_row{};
  /// '.' or ',': the decimal mark of numbers such as "1,234", which can be read both ways.
  std::optional<char> decimal{};
  /// By position in the table.
  std::map<std::size_t, ColumnKind> kinds{};
};

/// A sentence on something that was skipped, assumed or changed.
struct ReadNote {
  std::string text;
  /// The reader may be wrong here, or a value was lost: the user should look.
  bool doubtful = false;
};

using ReadNotes = std::vector<ReadNote>;

} // namespace knn::inline data

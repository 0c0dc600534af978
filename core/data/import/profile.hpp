// What a column looks like, from its name and all its cells.
#pragma once

#include "base/limits.hpp"
#include "data/import/column_name.hpp"
#include "data/import/declared.hpp"
#include "data/table.hpp"

#include <cstddef>
#include <vector>

namespace knn::inline data {

/// What the file's header says of a column.
struct ColumnPlace {
  std::size_t position = 0;
  bool named = true;
  bool file_has_names = true;
  DeclaredColumn declared{};
};

struct ColumnProfile {
  ColumnName name;
  DeclaredColumn declared{};
  bool named = true;
  /// Cells that are not missing.
  std::size_t filled = 0;
  /// Different numbers are counted only until they are too many for classes.
  std::size_t distinct = 0;
  /// How many cells hold the commonest value. 0 where counting stopped.
  std::size_t commonest = 0;
  double lowest = 0;
  double highest = 0;
  bool whole_numbers = false;
  /// Row numbers, ids or names: it tells rows apart and says nothing about them.
  bool identifies = false;
  /// If it counts 1, 2, 3 and starts again: the rows at which it does anything but count on.
  std::vector<std::size_t> restarts{};

  /// Whether its values come up twice or more, on average.
  bool repeats() const { return distinct <= max_classes && distinct * 2 <= filled; }
};

ColumnProfile profile_of(const Column& column, const ColumnPlace& place);

/// Whether it is text or whole numbers, with few enough values to be classes.
bool is_categorical(const Column& column, const ColumnProfile& profile);

} // namespace knn::inline data

// What a column looks like, from its name and a sample of its cells.
#pragma once

#include "data/import/header.hpp"
#include "data/table.hpp"

namespace knn::inline data {

/// What the file's header says of a column.
struct ColumnPlace {
  std::size_t position = 0;
  bool named = true;
  bool file_has_names = true;
  ColumnRole role = ColumnRole::unstated;
};

struct ColumnProfile {
  ColumnRole role = ColumnRole::unstated;
  bool named = true;
  /// The same rows in every column of a table.
  std::vector<double> sample;
  /// Within the sample.
  std::size_t filled = 0;
  std::size_t distinct = 0;
  bool whole_numbers = false;
  /// Row numbers, ids or names: it tells rows apart and says nothing about them.
  bool identifies = false;
};

ColumnProfile profile_of(const Column& column, const ColumnPlace& place);

/// In lower case: "PassengerId" and "passenger_id" both give "passenger" and "id".
std::vector<std::string> words_of(std::string_view name);

} // namespace knn::inline data

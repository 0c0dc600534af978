// Weka's ARFF files, in the ordinary and the sparse form.
#pragma once

#include "data/import/dialect.hpp"

namespace knn::inline data {

bool is_arff(std::string_view start);

/// From the header, which ends within `start`.
Result<Dialect> arff_dialect(std::string_view start);

struct ArffRow {
  /// With `packed_cell_end` between them. Empty for a comment.
  std::string cells;
  bool has_weight = false;
};

/// A line below "@data". Its `number` is for messages.
Result<ArffRow> arff_row(std::string_view line, const Dialect& dialect, std::size_t number);

} // namespace knn::inline data

// From a sheet's cells to a table: the one place that decides what columns hold.
#pragma once

#include "data/import/imported.hpp"
#include "data/import/sheet.hpp"

namespace knn::inline data {

/// The table has at least one row and one column, and is within the limits.
Job<Result<Imported>> read_table(Sheet sheet, ReadOptions options = {});

} // namespace knn::inline data

// A table written as CSV.
#pragma once

#include "base/job.hpp"
#include "data/table.hpp"

#include <string>

namespace knn::inline analysis {

/// UTF-8 with a byte-order mark, which Excel needs. Numbers are exact, missing cells are empty, and
/// text that a spreadsheet would run or change has an apostrophe in front. The texts of the first
/// `as_written` columns are a file's own cells, and get one only where they would run.
Job<std::string> csv_of(Table table, std::size_t as_written = 0);

} // namespace knn::inline analysis

// Writing tables for spreadsheets, pandas and our own importer.
#pragma once

#include "base/job.hpp"
#include "data/table.hpp"

namespace knn::inline analysis {

/// UTF-8 with a byte-order mark, which Excel needs. Numbers are exact, missing cells are empty, and
/// text that a spreadsheet would run or change has an apostrophe in front.
Job<std::string> csv_of(Table table);

} // namespace knn::inline analysis

// What would make a model's scores mislead, in sentences, each with its remedy.
#pragma once

#include "base/job.hpp"
#include "data/checks/model_columns.hpp"
#include "data/import/reading.hpp"

#include <span>

namespace knn::inline data {

/// Leaks, codes for missing values and repeated rows. All are doubtful.
Job<ReadNotes> warnings_of(Table table, ModelColumns use);

/// Only those on codes.
Job<ReadNotes> code_warnings(Table table, ModelColumns use);

/// `"a", "b" and "c"`, with the tail of a long list only counted. `columns` is not empty.
std::string listed_columns(const Table& table, std::span<const std::size_t> columns);

} // namespace knn::inline data

// The limit on what a table's cells take, which the importer, edits and scene files all apply.
#pragma once

#include "base/result.hpp"
#include "data/table.hpp"

namespace knn::inline data {

/// Refuses more than `max_table_bytes`, by name.
Status check_stored_bytes(double bytes);

/// Whether it has at most `max_cells`. As JSON, in a state or a lesson, no cell takes just a byte.
bool fits_json(const Table& table);
Status check_fits_lesson(const Table& table);

} // namespace knn::inline data

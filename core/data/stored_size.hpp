// The limit on what a table's cells take, which the importer, edits and scene files all apply.
#pragma once

#include "base/result.hpp"

namespace knn::inline data {

/// Refuses more than `max_table_bytes`, by name.
Status check_stored_bytes(double bytes);

} // namespace knn::inline data

#include "data/stored_size.hpp"

#include "base/limits.hpp"
#include "text/message.hpp"

namespace knn::inline data {

Status check_stored_bytes(double bytes) {
  if (bytes <= max_table_bytes) {
    return {};
  }
  return Error{tr("The table's cells would take more than the limit of {size} MB. That is {cells} "
                  "cells, or 8 times as many if they are whole numbers from 0 to 255.",
                  max_table_bytes / 1'000'000, max_cells)};
}

bool fits_json(const Table& table) {
  return std::uint64_t{table.row_count()} * table.columns.size() <= max_cells;
}

Status check_fits_lesson(const Table& table) {
  if (fits_json(table)) {
    return {};
  }
  return Error{tr("The tables of a lesson can hold at most {most} cells in all.", max_cells)};
}

} // namespace knn::inline data

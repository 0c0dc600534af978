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

} // namespace knn::inline data

// A column as bytes, with every number exact. Measurements with few decimals take 1 to 3 bytes.
#pragma once

#include "data/table.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace knn::inline format {

/// Texts that are in no cell are left out: what was deleted must not travel with a link.
std::string pack_column(const Column& column);

/// Nothing if the bytes are cut short, or hold what no table may.
std::optional<Column> unpack_column(std::string_view bytes);

} // namespace knn::inline format

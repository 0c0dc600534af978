// The three header rows of Orange's .tab files: names, types and flags.
#pragma once

#include "data/import/header.hpp"

namespace knn::inline data {

/// Nothing if the sheet does not start that way.
std::optional<SheetHeader> orange_header(const Sheet& sheet);

} // namespace knn::inline data

// Past these the answer is a quick refusal that names the limit.
#pragma once

#include <cstddef>

namespace knn::inline base {

inline constexpr std::size_t max_file_bytes = 200'000'000;
inline constexpr std::size_t max_rows = 500'000;
inline constexpr std::size_t max_columns = 4'096;
/// Of a table's cells as stored, and of the features made from them. A whole number from 0 to 255
/// among others like it takes one byte, and any other cell eight.
inline constexpr std::size_t max_table_bytes = 80'000'000;
/// How many cells of eight bytes that is.
inline constexpr std::size_t max_cells = max_table_bytes / sizeof(double);
inline constexpr std::size_t max_classes = 100;
inline constexpr std::size_t max_raster_side = 8'192;
inline constexpr std::size_t max_link_length = 8'000;

/// The largest size of a feature, target or weight. Sums of squares of such values, weighted, stay
/// finite in doubles.
inline constexpr double max_magnitude = 1e60;

} // namespace knn::inline base

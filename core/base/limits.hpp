// Past these the answer is a quick refusal that names the limit.
#pragma once

#include <cstddef>

namespace knn::inline base {

inline constexpr std::size_t max_file_bytes = 50'000'000;
inline constexpr std::size_t max_rows = 500'000;
inline constexpr std::size_t max_columns = 1'000;
inline constexpr std::size_t max_cells = 10'000'000;
inline constexpr std::size_t max_classes = 100;
inline constexpr std::size_t max_raster_side = 8'192;
inline constexpr std::size_t max_link_length = 8'000;

/// The largest size of a feature, target or weight. Sums of squares of such values, weighted, stay
/// finite in doubles.
inline constexpr double max_magnitude = 1e60;

} // namespace knn::inline base

// Rows that are small pictures, such as the handwritten digits.
#pragma once

#include "data/table.hpp"

#include <array>
#include <string>

namespace knn::inline data {

inline constexpr std::size_t picture_side = 8;
inline constexpr std::size_t picture_pixels = picture_side * picture_side;

/// Row by row from the top; 0 is paper and 1 is ink.
using RowPicture = std::array<double, picture_pixels>;

/// scikit-learn's name for a pixel's column: "pixel_0_0" to "pixel_7_7".
std::string pixel_name(std::size_t row, std::size_t column);
std::string pixel_name(std::size_t pixel);

/// Whether the table starts with those columns, which hold 0 to 16.
bool has_pictures(const Table& table);

/// For a table that has pictures.
RowPicture row_picture(const Table& table, std::size_t row);

} // namespace knn::inline data

// Rows that are small grey pictures, such as handwritten digits.
#pragma once

#include "data/table.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// Adjacent columns that hold a picture, line by line from the top.
struct PixelColumns {
  std::size_t first = 0;
  std::size_t width = 0;
  std::size_t height = 0;

  std::size_t size() const { return width * height; }
  bool operator==(const PixelColumns&) const = default;
};

/// The cells of those columns, in their own units.
using Picture = std::vector<double>;

/// The name of a table of pictures that were all drawn on the page.
inline constexpr std::string_view own_pictures_name = "Your own images";

/// scikit-learn's name for a pixel's column, counted from 0: "pixel_0_0" to "pixel_7_7".
std::string pixel_name(std::size_t row, std::size_t column);

/// Names such as "pixel_4_4" and "28x28" give the shape, and a square number of names such as
/// "pixel783" gives a square. Other numbered columns, as in a file with no header, count if there
/// is a square number of them and their cells look like pictures. The target is never a pixel. It
/// reads at most a few thousand cells.
std::optional<PixelColumns> find_pixels(const Table& table, std::size_t target);

Picture row_picture(const Table& table, const PixelColumns& pixels, std::size_t row);

} // namespace knn::inline data

#include "data/pictures.hpp"

#include <algorithm>

namespace knn::inline data {

std::string pixel_name(std::size_t row, std::size_t column) {
  return "pixel_" + std::to_string(row) + "_" + std::to_string(column);
}

std::string pixel_name(std::size_t pixel) {
  return pixel_name(pixel / picture_side, pixel % picture_side);
}

bool has_pictures(const Table& table) {
  for (std::size_t pixel = 0; pixel < picture_pixels; ++pixel) {
    if (pixel >= table.columns.size() || table.columns[pixel].name != pixel_name(pixel)) {
      return false;
    }
  }
  return true;
}

RowPicture row_picture(const Table& table, std::size_t row) {
  constexpr double full_ink = 16;
  RowPicture picture{};
  for (std::size_t pixel = 0; pixel < picture_pixels; ++pixel) {
    const double cell = table.columns[pixel].cells[row];
    picture[pixel] = is_missing(cell) ? 0 : std::clamp(cell / full_ink, 0.0, 1.0);
  }
  return picture;
}

} // namespace knn::inline data

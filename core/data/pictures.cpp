#include "data/pictures.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace knn::inline data {
namespace {

/// Fewer pixels show nothing. Where no name says "pixel", it takes more to be sure.
constexpr std::size_t least_side = 4;
constexpr std::size_t least_unnamed_side = 8;

/// "pixel_4_5" is the stem "pixel_4_" and the number 5.
struct NumberedName {
  std::string_view stem;
  std::optional<std::size_t> number{};

  explicit NumberedName(std::string_view name) : stem(name) {
    constexpr std::size_t most_place = 100'000;
    for (std::size_t place = 1;
         !stem.empty() && stem.back() >= '0' && stem.back() <= '9' && place <= most_place;
         place *= 10) {
      number = number.value_or(0) + place * static_cast<std::size_t>(stem.back() - '0');
      stem.remove_suffix(1);
    }
  }
};

/// How many columns of numbers from `first` on have one stem and count up by one.
std::size_t run_length(const Table& table, std::size_t first) {
  const NumberedName start(table.columns[first].name);
  std::size_t length = 0;
  while (start.number && first + length < table.columns.size()) {
    const Column& column = table.columns[first + length];
    const NumberedName name(column.name);
    if (column.kind != ColumnKind::number || name.stem != start.stem ||
        name.number != *start.number + length) {
      break;
    }
    ++length;
  }
  return length;
}

/// The "pixel_4" of "pixel_4_5", or the "4" of "4x5".
NumberedName line_of(const Column& column) {
  const std::string_view stem = NumberedName(column.name).stem;
  return NumberedName(stem.substr(0, stem.empty() ? 0 : stem.size() - 1));
}

/// How many runs of this width follow each other, each with the next line's number in its stem.
std::size_t line_count(const Table& table, std::size_t first, std::size_t width) {
  const NumberedName top = line_of(table.columns[first]);
  std::size_t lines = 1;
  for (std::size_t start = first + width; top.number && start < table.columns.size();
       start += width) {
    const NumberedName line = line_of(table.columns[start]);
    if (line.stem != top.stem || line.number != *top.number + lines ||
        run_length(table, start) != width) {
      break;
    }
    ++lines;
  }
  return lines;
}

bool says_pixel(std::string_view name) {
  const std::string_view stem = NumberedName(name).stem;
  return name.find("ixel") != name.npos || name.find("IXEL") != name.npos ||
         name.starts_with("pix") || name.starts_with("px") || stem == "0x" || stem == "1x";
}

/// In a picture a pixel is more like the one below it than like one half a line along. That is not
/// so for the answers to a survey, which are all equally alike, nor for a spectrum or a time
/// series, in which the nearer column is the more alike.
bool looks_like_pictures(const Table& table, const PixelColumns& pixels) {
  constexpr std::size_t samples = 1000;
  // A prime, so that the steps visit every pixel of the middle lines, where the ink is.
  constexpr std::size_t step = 7919;
  const std::size_t rows = table.row_count();
  double below = 0;
  double along = 0;
  for (std::size_t sample = 0; sample < samples && rows > 0; ++sample) {
    const std::size_t column =
        pixels.first + pixels.size() / 4 + sample * step % (pixels.size() / 2);
    const auto cell = [&](std::size_t further) {
      return table.columns[column + further].cells[sample * rows / samples];
    };
    const double down = std::abs(cell(0) - cell(pixels.width));
    const double across = std::abs(cell(0) - cell(pixels.width / 2));
    if (!is_missing(down + across)) {
      below += down;
      along += across;
    }
  }
  return below < 0.75 * along;
}

} // namespace

std::string pixel_name(std::size_t row, std::size_t column) {
  return "pixel_" + std::to_string(row) + "_" + std::to_string(column);
}

std::optional<PixelColumns> find_pixels(const Table& table, std::size_t target) {
  for (std::size_t first = 0; first < table.columns.size();) {
    const std::size_t run = run_length(table, first);
    PixelColumns pixels{first, run, run > 0 ? line_count(table, first, run) : 1};
    const std::size_t end = first + pixels.size();
    // Without a header, the label is numbered along with the pixels before or after it.
    const std::size_t count = pixels.size() - (first <= target && target < end ? 1 : 0);
    if (run > 0 && pixels.height == 1 && (target <= first || target + 1 >= end)) {
      pixels.first += target == first ? 1 : 0;
      pixels.width = pixels.height = static_cast<std::size_t>(std::sqrt(count));
    }
    const std::size_t side = std::min(pixels.width, pixels.height);
    if (pixels.size() == count && side >= least_side &&
        (says_pixel(table.columns[first].name) ||
         (side >= least_unnamed_side && looks_like_pictures(table, pixels)))) {
      return pixels;
    }
    first = std::max(end, first + 1);
  }
  return std::nullopt;
}

Picture row_picture(const Table& table, const PixelColumns& pixels, std::size_t row) {
  Picture picture(pixels.size());
  for (std::size_t pixel = 0; pixel < picture.size(); ++pixel) {
    picture[pixel] = table.columns[pixels.first + pixel].cells[row];
  }
  return picture;
}

} // namespace knn::inline data

#include "data/picture_style.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline data {
namespace {

/// Keeps the measuring to a few milliseconds.
constexpr std::size_t most_cells = 150'000;
constexpr std::size_t most_pictures = 300;
/// A fainter pixel is a smudge beside the ink, and no part of its box.
constexpr double faintest = 0.1;

/// One measure of each picture.
class Spread {
public:
  void add(double value) { sorted_.insert(std::ranges::upper_bound(sorted_, value), value); }
  double quantile(double share) const {
    return sorted_[static_cast<std::size_t>(share * static_cast<double>(sorted_.size()))];
  }
  double width() const { return quantile(0.95) - quantile(0.05); }

private:
  std::vector<double> sorted_;
};

/// The paper is whichever end of the range of cells more of them are near.
void measure_cells(PictureStyle& style, const std::vector<Picture>& pictures) {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (const Picture& picture : pictures) {
    for (const double cell : picture) {
      low = cell < low ? cell : low;
      high = cell > high ? cell : high;
      style.whole_cells = style.whole_cells && (is_missing(cell) || cell == std::floor(cell));
    }
  }
  if (low >= high) {
    return;
  }
  std::size_t near_low = 0;
  std::size_t near_high = 0;
  for (const Picture& picture : pictures) {
    for (const double cell : picture) {
      near_low += cell - low < faintest * (high - low) ? 1 : 0;
      near_high += high - cell < faintest * (high - low) ? 1 : 0;
    }
  }
  style.photographs = 4 * std::max(near_low, near_high) < pictures.size() * style.pixels.size();
  const bool inverted = !style.photographs && near_high > near_low;
  style.paper = inverted ? high : low;
  style.ink = inverted ? low : high;
}

Placement placement_of(const std::vector<InkMeasures>& all, std::size_t direction) {
  Spread extent;
  Spread mass;
  Spread middle;
  for (const InkMeasures& ink : all) {
    extent.add(ink.extent[direction]);
    mass.add(ink.centre_of_mass[direction]);
    middle.add(ink.middle[direction]);
  }
  // Whichever the pictures were centred by is the one that varies less.
  const bool by_mass = mass.width() < middle.width();
  return {.most = extent.quantile(0.9),
          .least = extent.quantile(0.05),
          .centre = (by_mass ? mass : middle).quantile(0.5),
          .by_mass = by_mass};
}

} // namespace

double PictureStyle::darkness(double cell) const {
  return is_missing(cell) ? 0 : std::clamp((cell - paper) / (ink - paper), 0.0, 1.0);
}

PictureStyle plain_style(const PixelColumns& pixels) {
  const auto along = [](std::size_t count) {
    const auto side = static_cast<double>(count);
    return Placement{.most = 0.8 * side, .least = 0.8 * side, .centre = side / 2};
  };
  return {.pixels = pixels,
          .placements = {along(pixels.width), along(pixels.height)},
          .pen = 0.15 * static_cast<double>(pixels.height)};
}

PictureStyle measured_style(const Table& table, const PixelColumns& pixels) {
  const std::size_t rows = table.row_count();
  const std::size_t count = std::min({rows, most_pictures, 1 + most_cells / pixels.size()});
  std::vector<Picture> pictures;
  pictures.reserve(count);
  for (std::size_t at = 0; at < count; ++at) {
    // The last term keeps the steps out of time with a table whose classes take turns.
    pictures.push_back(row_picture(table, pixels, at * rows / count + at % (rows / count)));
  }
  PictureStyle style = plain_style(pixels);
  measure_cells(style, pictures);

  std::vector<InkMeasures> all;
  Spread amount;
  Spread pen;
  for (const Picture& picture : pictures) {
    if (const InkMeasures ink = measure_ink(picture, style); ink.amount > 0) {
      all.push_back(ink);
      amount.add(ink.amount);
      // A line's area is its length times its width, and its edge is twice its length.
      pen.add(2 * ink.amount / ink.outline);
    }
  }
  if (!all.empty()) {
    style.placements = {placement_of(all, 0), placement_of(all, 1)};
    style.pen = pen.quantile(0.5);
    style.least_ink = amount.quantile(0.1);
    style.most_ink = amount.quantile(0.9);
  }
  return style;
}

InkMeasures measure_ink(const Picture& picture, const PictureStyle& style) {
  const std::size_t width = style.pixels.width;
  const std::size_t height = style.pixels.height;
  // With a border of paper, so that ink at the picture's edge has an outline there too.
  const auto darkness = [&](std::size_t x, std::size_t y) {
    return x > 0 && y > 0 && x <= width && y <= height
               ? style.darkness(picture[(y - 1) * width + x - 1])
               : 0;
  };
  InkMeasures ink;
  std::array<double, 2> low{HUGE_VAL, HUGE_VAL};
  std::array<double, 2> high{};
  for (std::size_t y = 0; y <= height; ++y) {
    for (std::size_t x = 0; x <= width; ++x) {
      const double here = darkness(x, y);
      const double across = darkness(x + 1, y) - here;
      const double down = darkness(x, y + 1) - here;
      ink.amount += here;
      ink.outline += std::sqrt(across * across + down * down);
      for (const std::size_t direction : {0, 1}) {
        const auto end = static_cast<double>(direction == 0 ? x : y);
        ink.centre_of_mass[direction] += here * (end - 0.5);
        if (here > faintest) {
          low[direction] = std::min(low[direction], end - 1);
          high[direction] = std::max(high[direction], end);
        }
      }
    }
  }
  if (high[0] == 0) {
    return {};
  }
  for (const std::size_t direction : {0, 1}) {
    ink.centre_of_mass[direction] /= ink.amount;
    ink.middle[direction] = (low[direction] + high[direction]) / 2;
    ink.extent[direction] = high[direction] - low[direction];
  }
  return ink;
}

} // namespace knn::inline data

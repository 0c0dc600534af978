#include "plot/disagreement.hpp"

#include "analysis/explanation.hpp"
#include "text/message.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline plot {
namespace {

double height_at(const Polyline& curve, double x) {
  const auto after = std::ranges::upper_bound(curve, x, {}, &Point::x);
  if (after == curve.begin() || after == curve.end()) {
    return after == curve.begin() ? curve.front().y : curve.back().y;
  }
  return std::lerp(after[-1].y, after->y, (x - after[-1].x) / (after->x - after[-1].x));
}

/// Marks where two backdrops disagree along one row of cells.
void mark_row(const Backdrop& a, const Backdrop& b, std::size_t row, std::uint8_t* marks) {
  const std::size_t width = a.raster.width;
  if (!a.map) {
    const auto [low, high] = std::ranges::minmax(a.fitted.model->training().y);
    for (std::size_t column = 0; column < width; ++column) {
      const double x = a.raster.x_at(column);
      const double apart = std::abs(height_at(a.curve, x) - height_at(b.curve, x));
      marks[column] |= high > low && apart > notable_gap * (high - low) ? 1 : 0;
    }
  } else if (a.map->labels.empty()) {
    const float* ours = &a.map->levels[row * width];
    const float* theirs = &b.map->levels[row * width];
    for (std::size_t column = 0; column < width; ++column) {
      marks[column] |= std::abs(ours[column] - theirs[column]) > notable_gap ? 1 : 0;
    }
  } else {
    const std::uint8_t* ours = &a.map->labels[row * width];
    const std::uint8_t* theirs = &b.map->labels[row * width];
    for (std::size_t column = 0; column < width; ++column) {
      marks[column] |= (ours[column] ^ theirs[column]) % tie_mark != 0 ? 1 : 0;
    }
  }
}

} // namespace

Job<Disagreement> find_disagreement(std::vector<std::shared_ptr<const Backdrop>> backdrops) {
  const Raster raster = backdrops.front()->raster;
  Disagreement found{0, raster, std::vector<std::uint8_t>(raster.cells())};
  std::size_t marked = 0;
  for (std::size_t row = 0; row < raster.height; ++row) {
    std::uint8_t* marks = &found.cells[(raster.height - 1 - row) * raster.width];
    for (std::size_t second = 1; second < backdrops.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        mark_row(*backdrops[first], *backdrops[second], row, marks);
      }
    }
    marked += static_cast<std::size_t>(std::count(marks, marks + raster.width, 1));
    if (row % 256 == 255) {
      co_yield static_cast<double>(row) / static_cast<double>(raster.height);
    }
  }
  found.share = static_cast<double>(marked) / static_cast<double>(raster.cells());
  co_return found;
}

std::string disagreement_text(const Disagreement& disagreement, Task task) {
  const bool classes = task == Task::classification;
  if (disagreement.share == 0) {
    return classes ? tr("They agree everywhere in view.")
                   : tr("They are close everywhere in view.");
  }
  const std::string share = percent_text(disagreement.share);
  return classes ? tr("They disagree on {share} of the plot.", share)
                 : tr("They are over a tenth of the range apart on {share} of the plot.", share);
}

} // namespace knn::inline plot

// Where on the plot several models give different answers.
#pragma once

#include "plot/backdrop.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace knn::inline plot {

/// Regression models disagree where they are this share of the targets' range apart.
inline constexpr double notable_gap = 0.1;

struct Disagreement {
  /// Of the plot's area, or of its width for curves.
  double share = 0;
  /// Over the backdrops' box, row by row from the top: 1 where they do not all agree.
  Raster raster;
  std::vector<std::uint8_t> cells;
};

/// The backdrops are of the same examples and the same raster.
Job<Disagreement> find_disagreement(std::vector<std::shared_ptr<const Backdrop>> backdrops);

/// "They disagree on 12 % of the plot."
std::string disagreement_text(const Disagreement& disagreement, Task task);

} // namespace knn::inline plot

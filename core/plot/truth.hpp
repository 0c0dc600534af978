// What generated rows were drawn from: the best that any model could find.
#pragma once

#include "analysis/provenance.hpp"
#include "plot/backdrop.hpp"

#include <optional>
#include <string>

namespace knn::inline plot {

struct Truth {
  /// The Bayes boundary, or the true function. Empty when it is not known.
  std::vector<Polyline> lines;
  /// Nothing unless the rows first came from a generator.
  std::optional<Provenance> provenance{};
  bool is_function = false;
  /// What no model can avoid: the noise's mean squared error, or the Bayes error rate.
  double error = 0;
};

Job<Truth> find_truth(Scene scene, Provenance provenance, Raster raster);

/// What the lines are, or why there are none. The error is left out for edited rows: it holds only
/// for the generator's own.
std::string truth_caption(const Truth& truth);

} // namespace knn::inline plot

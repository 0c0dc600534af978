// What generated rows were drawn from: the best that any model could find.
#pragma once

#include "analysis/provenance.hpp"
#include "data/generators.hpp"
#include "plot/backdrop.hpp"

#include <optional>
#include <string>

namespace knn::inline plot {

struct Truth {
  /// The Bayes boundary, or the true function. Empty when it is not known.
  std::vector<Polyline> lines;
  /// A sentence on what the lines are and on the error that is left, or on why there are none.
  std::string caption;
};

/// Edited rows get the generator's lines, named as such, but no error: that holds only for its own
/// rows.
Job<Truth> find_truth(Scene scene, Provenance provenance, Raster raster);

} // namespace knn::inline plot

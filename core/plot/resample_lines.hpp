// The boundaries or curves of models that were fitted to resamples.
#pragma once

#include "plot/backdrop.hpp"

#include <string>
#include <vector>

namespace knn::inline plot {

struct Resamples {
  /// The boundaries or the curves of all the resamples together.
  std::vector<Polyline> lines;
  /// Fewer than were asked for if more would be too tangled to draw.
  std::size_t count = 0;
  Layout layout = Layout::regions;
  /// Drawn from the generator, and not from the training rows.
  bool fresh = false;
};

/// Generated rows that are unedited are drawn afresh. Others are drawn from the training rows, with
/// replacement. `fitted.model` is not null. A surface gets no lines.
Job<Resamples> resample(Fitted fitted, Raster raster, std::size_t count);

/// A sentence on what the lines are.
std::string resamples_caption(const Resamples& all);

} // namespace knn::inline plot

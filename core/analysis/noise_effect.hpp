// What features of pure noise do to a model: its score falls, and all distances grow alike.
#pragma once

#include "analysis/workspace.hpp"

#include <vector>

namespace knn::inline analysis {

/// Of the distances from training rows to other training rows.
struct DistanceSpread {
  /// x is a distance divided by the mean one from its row, and y the share of distances near that.
  std::vector<Point> histogram;
  /// The distance to a row's nearest divided by that to its farthest, as a mean over rows.
  double nearest_to_farthest = 0;
};

/// From a sample of rows. Empty with fewer than three.
Job<DistanceSpread> distance_spread(std::shared_ptr<const Model> model);

struct NoiseEffect {
  DistanceSpread without;
  DistanceSpread with;
  /// x is a number of noise features, from none to the scene's, and y the headline score.
  std::vector<Point> scores;
};

/// `fitted.model` is not null, and the scene has noise features.
Job<NoiseEffect> noise_effect(Fitted fitted);

} // namespace knn::inline analysis

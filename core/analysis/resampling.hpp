// How a model would change if its training rows had come out differently.
#pragma once

#include "analysis/workspace.hpp"

#include <vector>

namespace knn::inline analysis {

/// The scene with another draw of as many rows from its generator. Its data set is generated.
Scene redrawn(Scene scene, std::size_t draw);

/// The model fitted to as many rows, drawn from its own with replacement. `fitted.model` is not
/// null.
Job<Fitted> bootstrapped(Fitted fitted, std::size_t draw);

/// Each list holds k = 1 first. The three parts add up to the expected squared error on new points.
struct BiasVariance {
  std::vector<double> bias_squared;
  std::vector<double> variance;
  double noise = 0;

  double error_at(std::size_t k) const { return bias_squared[k - 1] + variance[k - 1] + noise; }
  std::size_t best_k() const;
};

/// Means over x and over many fresh training sets of the scene's size, for k up to 50. The scene
/// has a `curve_source_of`. Its own k and rows play no part.
Job<BiasVariance> bias_and_variance(Scene scene);

} // namespace knn::inline analysis

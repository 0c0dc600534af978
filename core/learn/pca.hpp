// Principal component analysis, with the components and the signs of scikit-learn's `PCA`.
#pragma once

#include "base/feature_matrix.hpp"
#include "base/job.hpp"

#include <memory>
#include <vector>

namespace knn::inline neighbours {
class Space;
}

namespace knn::inline learn {

struct Pca {
  /// A row's point is `(value - mean) * factor` for each feature.
  std::vector<double> means;
  std::vector<double> factors;
  /// A unit vector a row, most variance first. The entry of each that is largest in size is
  /// positive.
  Matrix components;
  /// Each component's share of all the variance. 0 where the points do not vary at all.
  std::vector<double> explained;
};

/// What scaling and feature weights multiply each of so many features by.
std::vector<double> stretch_factors(const Space& space, std::size_t features);

/// `x` has a row, and at least `count` columns. With many columns the components are refined until
/// they miss being eigenvectors by at most `tolerance` of the largest variance.
Job<Pca> fit_pca(std::shared_ptr<const FeatureMatrix> x, std::vector<double> factors,
                 std::size_t count, double tolerance = 1e-11);

struct Projected {
  /// For each row, its position along each component.
  Matrix scores;
  /// How far its point is from that position.
  std::vector<double> offsets;
};

Job<Projected> project(Pca pca, std::shared_ptr<const FeatureMatrix> x);

/// The row whose point is at these scores. A feature without weight takes its mean.
std::vector<double> unproject(const Pca& pca, Row scores);

} // namespace knn::inline learn

// Fits the transform under which Euclidean distance is Mahalanobis distance.
#pragma once

#include "knn/distance/space.hpp"

namespace knn::inline neighbours {

/// From the sample covariance of the stretched rows. Directions without variance count for nothing.
/// The transform is symmetric, so that each dimension still belongs to one feature.
Job<Whitening> fit_whitening(std::shared_ptr<const TrainingSet> training,
                             std::vector<Stretch> stretches);

} // namespace knn::inline neighbours

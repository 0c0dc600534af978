// Which features decide who is near.
#pragma once

#include "analysis/explanation.hpp"

namespace knn::inline analysis {

struct FeatureShares {
  /// For each of the model's features, its mean share of the distance from the query to a training
  /// row. They add up to 1. Empty when there is no distance to share.
  std::vector<double> shares;
  /// A feature that outweighs the others only because nothing is scaled.
  std::optional<std::size_t> dominant;
};

/// `fitted.model` is not null.
FeatureShares feature_shares(const Fitted& fitted, Row query);

/// For when there is no probe: from the middle of the training rows.
FeatureShares feature_shares(const Fitted& fitted);

} // namespace knn::inline analysis

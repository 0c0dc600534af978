// One prediction, with all that led to it.
#pragma once

#include "knn/predict.hpp"

#include <optional>

namespace knn::inline neighbours {

struct PredictionDetails {
  double prediction = 0;
  /// Nearest first, and for each its share of the whole weight.
  std::vector<Neighbour> neighbours;
  std::vector<double> weights;
  /// Each class's share of the vote. Empty in regression.
  std::vector<double> shares;
  /// A vote tie: the classes that share the lead. Empty when one leads alone.
  std::vector<std::size_t> tied_classes;
  /// A distance tie: the earliest row left out although it is as near as the last neighbour.
  std::optional<std::size_t> passed_over;
};

PredictionDetails predict_in_detail(const Model& model, Row query,
                                    WeightFunction weight_function = {});

/// Each feature's mean share of the distance from the query to a training row, over a few hundred
/// rows spread evenly through the set. They add up to 1, or there are none if every distance is 0.
///
/// The neighbours alone would mislead: they are picked for being close in the very feature that
/// dominates, which hides it.
std::vector<double> mean_feature_shares(const Model& model, Row query);

} // namespace knn::inline neighbours

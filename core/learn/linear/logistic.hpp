// Solves logistic regression with an L2 penalty.
#pragma once

#include "learn/linear/model.hpp"

namespace knn::inline learn {

/// Takes a feature's training values to a range of width 1. `per_unit` is 0 if it is constant.
struct Span {
  double origin = 0;
  double per_unit = 0;
};

/// The penalty is on the slopes of the features divided by `scales`. As in scikit-learn, two
/// classes share one set of slopes, and more have one each. The origin, which is that of
/// the spans, is left to the caller.
Job<Coefficients> fit_logistic(std::shared_ptr<const TrainingSet> training, std::vector<Span> spans,
                               std::vector<double> scales, double c);

} // namespace knn::inline learn

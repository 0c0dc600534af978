// A model fitted on some rows of a set, and the rows that it has not seen.
#pragma once

#include "knn/model.hpp"
#include "learn/split.hpp"

namespace knn::inline learn {

struct Holdout {
  std::shared_ptr<const Model> model;
  TrainingSet held;
};

/// Scaling and covariance come from `split.train` alone, which is not empty.
Job<Holdout> hold_out(std::shared_ptr<const TrainingSet> set, ModelOptions options, Split split);

} // namespace knn::inline learn

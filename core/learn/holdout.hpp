// The two sides of a split, as rows of their own.
#pragma once

#include "base/job.hpp"
#include "knn/training_set.hpp"
#include "learn/split.hpp"

#include <memory>

namespace knn::inline learn {

struct Holdout {
  std::shared_ptr<const TrainingSet> seen;
  TrainingSet held;
};

Job<Holdout> hold_out(std::shared_ptr<const TrainingSet> set, Split split);

} // namespace knn::inline learn

// Matrices too big to make in one turn: even touching their memory for the first time is slow.
#pragma once

#include "base/job.hpp"
#include "knn/training_set.hpp"

#include <memory>

namespace knn::inline neighbours {

Job<Matrix> zero_matrix(std::size_t rows, std::size_t columns);
Job<FeatureMatrix> zero_features(std::size_t rows, std::size_t columns, bool as_bytes);

/// As `take`.
Job<FeatureMatrix> gather(std::shared_ptr<const FeatureMatrix> matrix,
                          std::vector<std::size_t> rows);

/// The listed rows with their targets. Whatever owns `x` must also own `y`.
Job<TrainingSet> gather_set(std::shared_ptr<const FeatureMatrix> x, Row y, std::size_t class_count,
                            std::vector<std::size_t> rows);

} // namespace knn::inline neighbours

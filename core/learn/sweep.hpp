// Performance at every k from one search at the largest: the nearest k are a prefix of its answer.
#pragma once

#include "knn/predict.hpp"
#include "learn/report.hpp"
#include "learn/split.hpp"

namespace knn::inline learn {

inline constexpr std::size_t usual_max_k = 50;

/// On `rows`, for k from 1 to `max_k` or the model's rows, whichever is less.
Job<std::vector<Performance>> sweep_rows(std::shared_ptr<const Model> model,
                                         std::shared_ptr<const TrainingSet> rows, std::size_t max_k,
                                         WeightFunction weight_function = {});

/// The rows that the largest fold leaves to fit on.
std::size_t largest_k(const Folds& folds);

/// Cross-validated, for k from 1 to `max_k` or `largest_k`, whichever is less.
Job<std::vector<MeanPerformance>> sweep_folds(std::shared_ptr<const TrainingSet> set,
                                              ModelOptions options, Folds folds, std::size_t max_k,
                                              WeightFunction weight_function = {});

/// Every k that has the lowest mean error to within rounding, ascending. The first is the best.
std::vector<std::size_t> least_error_ks(std::span<const MeanPerformance> sweep);

/// The same for the highest mean score. Where the score is undefined, `least_error_ks`.
std::vector<std::size_t> best_ks(std::span<const MeanPerformance> sweep);

} // namespace knn::inline learn

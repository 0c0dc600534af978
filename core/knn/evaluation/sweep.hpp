// Grades at every k from one search at the largest: the nearest k are a prefix of its answer.
#pragma once

#include "knn/evaluation/report.hpp"
#include "knn/evaluation/split.hpp"
#include "knn/predict.hpp"

namespace knn {

inline constexpr std::size_t usual_max_k = 50;

/// On `rows`, for k from 1 to `max_k` or the model's rows, whichever is less.
Job<std::vector<Grade>> sweep_rows(std::shared_ptr<const Model> model,
                                   std::shared_ptr<const TrainingSet> rows, std::size_t max_k,
                                   WeightFunction weight_function = {});

/// The rows that the largest fold leaves to fit on.
std::size_t largest_k(const Folds& folds);

/// Cross-validated, for k from 1 to `max_k` or `largest_k`, whichever is less.
Job<std::vector<MeanGrade>> sweep_folds(std::shared_ptr<const TrainingSet> set,
                                        ModelOptions options, Folds folds, std::size_t max_k,
                                        WeightFunction weight_function = {});

/// Every k that has the lowest mean error to within rounding, ascending. The first is the best.
std::vector<std::size_t> least_error_ks(std::span<const MeanGrade> sweep);

/// The same for the highest mean score. Where the score is undefined, `least_error_ks`.
std::vector<std::size_t> best_ks(std::span<const MeanGrade> sweep);

} // namespace knn

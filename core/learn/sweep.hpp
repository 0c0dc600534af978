// Performance at every k from one search at the largest: the nearest k are a prefix of its answer.
#pragma once

#include "knn/predict.hpp"
#include "learn/scoring.hpp"
#include "learn/split.hpp"

#include <functional>

namespace knn::inline learn {

inline constexpr std::size_t usual_max_k = 50;

/// On `rows`, for k from 1 to `max_k` or the model's rows, whichever is less.
Job<std::vector<Performance>> sweep_rows(std::shared_ptr<const Model> model,
                                         std::shared_ptr<const TrainingSet> rows, std::size_t max_k,
                                         WeightFunction weight_function = {},
                                         Scoring scoring = Scoring::usual);

/// Splits that are made when they are needed, since many of a big table would not fit.
struct SplitSeries {
  std::size_t count = 0;
  std::function<Split(std::size_t)> split;
};

/// Over the splits, for k from 1 to `max_k`, which is at most the training rows of each.
Job<std::vector<MeanPerformance>> sweep_splits(std::shared_ptr<const TrainingSet> set,
                                               ModelOptions options, SplitSeries splits,
                                               std::size_t max_k, WeightFunction weight_function,
                                               Scoring scoring);

/// The rows that the largest fold leaves to fit on.
std::size_t largest_k(const Folds& folds);

/// Cross-validated, for k from 1 to `max_k` or `largest_k`, whichever is less.
Job<std::vector<MeanPerformance>> sweep_folds(std::shared_ptr<const TrainingSet> set,
                                              ModelOptions options, Folds folds, std::size_t max_k,
                                              WeightFunction weight_function = {},
                                              Scoring scoring = Scoring::usual);

/// Every k that has the lowest mean error to within rounding, ascending. The first is the best.
std::vector<std::size_t> least_error_ks(std::span<const MeanPerformance> sweep);

/// The same for the highest mean score. Where the score is undefined, `least_error_ks`.
std::vector<std::size_t> best_ks(std::span<const MeanPerformance> sweep);

/// Of the mean over the folds, from their population deviation.
double standard_error(double deviation, std::size_t folds);

/// The largest k, and so the smoothest model, that is within one standard error of the best. Unless
/// it goes `by_error`, the score is defined.
std::size_t one_standard_error_k(std::span<const MeanPerformance> sweep, std::size_t folds,
                                 bool by_error);

} // namespace knn::inline learn

// The model on screen, fold by fold, over other splits, and with fewer rows to learn from.
#pragma once

#include "analysis/assessment.hpp"
#include "learn/repeats.hpp"

#include <string>
#include <vector>

namespace knn::inline analysis {

// Here and below, `fitted` has a model. Unless a result's `excuse` is empty, all else in it is.

struct FoldScores {
  std::string excuse;
  /// For each fold, the rows in it and how the model of the others does on them.
  std::vector<std::size_t> sizes{};
  std::vector<Performance> performances{};
  /// The scene's test rows, which are in no fold.
  std::size_t untouched = 0;
};

Job<FoldScores> fold_scores(Fitted fitted);

/// Other splits of all the examples: `repeats` of them from the scene's seed on, with its test
/// share or else a quarter.
Job<RepeatedSplits> other_splits(Fitted fitted);

struct SplitScores {
  std::string excuse;
  double test_size = 0;
  std::size_t training_rows = 0;
  std::vector<Performance> performances{};
  /// The first split is the scene's own.
  bool starts_with_own = false;
};

Job<SplitScores> split_scores(Fitted fitted);

struct Learning {
  std::string excuse;
  LearningCurve curve{};
};

/// Over the folds of the training rows.
Job<Learning> learning_of(Fitted fitted);

/// Accuracy or R squared, unless that is undefined for one of these, which leaves the error.
Measure defined_measure(std::span<const Performance> performances);
Measure defined_measure(const LearningCurve& curve);

/// `performance.score` is defined, unless the measure is the error.
double reading_of(const Performance& performance, Measure measure);

} // namespace knn::inline analysis

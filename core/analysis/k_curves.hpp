// Training, test and cross-validated performances of the scene's model at every k.
#pragma once

#include "analysis/assessment.hpp"
#include "base/job.hpp"
#include "learn/sweep.hpp"

#include <vector>

namespace knn::inline analysis {

/// The scene's `measure`, unless that needs classes and there are none.
Measure measure_in_effect(const Settings& settings);

Scoring scoring_for(Measure measure);

/// What a sweep finds besides the usual.
struct KStudy {
  /// What a performance's score is. The error needs no sweep of its own, and counts as the score.
  Measure measure = Measure::score;
  /// Whether to sweep the scene's `other_splits` too.
  bool splits = false;
};

/// Each list holds k = 1 first, and ends where its models run out of training rows.
struct KCurves {
  Task task = Task::classification;
  /// Empty without training rows.
  std::vector<Performance> training;
  /// Empty without test rows.
  std::vector<Performance> test;
  /// Over folds of the training rows. Empty when `obstacle` says why.
  std::vector<MeanPerformance> validated;
  Obstacle obstacle;
  /// By the cross-validated score, or where that is undefined by the error. 0 when there is none.
  std::size_t best_k = 0;
  std::size_t folds = 0;
  Scoring scoring = Scoring::usual;
  /// On the test rows of repeated splits, if they were asked for and can be made.
  std::vector<MeanPerformance> repeated;
};

/// One search a row and a fold, at `max_k`. The scene's own k plays no part.
Job<KCurves> k_curves(Fitted fitted, std::size_t max_k = usual_max_k, KStudy study = {});

/// One measure of one method, from k = 1. Only a mean of several has deviations.
struct KLine {
  EvaluationMethod method = EvaluationMethod::training;
  std::vector<double> values;
  std::vector<double> deviations;
  /// Of the test rows of repeated splits, and not of the scene's own.
  bool repeated = false;
};

/// Those that exist and are defined.
std::vector<KLine> lines_of(const KCurves& curves, Measure measure);

/// Every k at which the cross-validated line is best, ascending. Empty when there is no such line.
std::vector<std::size_t> best_ks(const KCurves& curves, Measure measure);

/// The first of those, or 0.
std::size_t best_k(const KCurves& curves, Measure measure);

/// By the one-standard-error rule, or 0.
std::size_t one_standard_error_k(const KCurves& curves, Measure measure);

/// What `k_curves` depends on, as the key of a `Derived`.
struct KCurvesKey {
  std::shared_ptr<const Examples> examples;
  ModelOptions options;
  std::size_t folds = 0;
  bool stratify = false;
  std::size_t max_k = 0;
  Scoring scoring = Scoring::usual;
  /// 0 without repeated splits.
  std::size_t repeats = 0;

  bool operator==(const KCurvesKey&) const = default;
};

KCurvesKey k_curves_key(const Fitted& fitted, std::size_t max_k = usual_max_k, KStudy study = {});

} // namespace knn::inline analysis

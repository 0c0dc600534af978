// How well predictions match the truth, as scikit-learn's metrics define it.
#pragma once

#include "base/matrix.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace knn::inline learn {

/// A ratio with nothing to divide by is 0.
struct ClassScores {
  double precision = 0;
  double recall = 0;
  double f1 = 0;
  std::size_t support = 0;
};

struct ClassReport {
  /// `confusion[truth][predicted]` counts rows.
  std::vector<std::vector<std::size_t>> confusion;
  std::vector<ClassScores> classes;
  /// The classes that occur in the truth or the predictions. Only they enter the macro mean.
  std::vector<std::size_t> present;
  ClassScores macro;
  ClassScores weighted;
  std::size_t right = 0;
  double accuracy = 0;
};

/// Both lists hold class positions, and at least one.
ClassReport class_report(Row truth, Row predicted, std::size_t class_count);

struct RegressionReport {
  /// Undefined when the true values are all the same.
  std::optional<double> r_squared;
  double rmse = 0;
  double mae = 0;
  /// For each row, the truth less the prediction.
  std::vector<double> residuals;
};

RegressionReport regression_report(Row truth, Row predicted);

/// Two ways to read one result.
struct Performance {
  /// Accuracy, or R squared where that is defined.
  std::optional<double> score;
  /// The share of wrong classes, or the RMSE.
  double error = 0;
};

/// Scores any predictions of the same rows from their total loss, so that a sweep stores none.
class Scorer {
public:
  /// `class_count` is 0 for regression.
  Scorer(Row truth, std::size_t class_count);

  /// 1 for a wrong class, or the squared error.
  double loss(double truth, double predicted) const {
    const double miss = truth - predicted;
    return classifies_ ? static_cast<double>(miss != 0) : miss * miss;
  }
  Performance performance(double total_loss) const;

private:
  bool classifies_;
  double rows_;
  double squares_about_mean_ = 0;
};

Performance performance(Row truth, Row predicted, std::size_t class_count);

/// The mean of several performances, and their population deviation about it. The score is
/// undefined if any of theirs is.
struct MeanPerformance {
  Performance mean;
  Performance deviation;
};

MeanPerformance mean_performance(std::span<const Performance> performances);

/// What a model that ignores the features predicts: the commonest class (the first of equals), or
/// the mean.
double baseline_prediction(Row targets, std::size_t class_count);

} // namespace knn::inline learn

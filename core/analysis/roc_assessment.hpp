// The ROC curve of the model on screen, or of its linear rival, for the positive class.
#pragma once

#include "analysis/assessment.hpp"
#include "learn/roc.hpp"

#include <optional>
#include <string>

namespace knn::inline analysis {

/// What a curve depends on, as the key of a `Live`. The threshold is no part of it.
struct RocKey {
  std::shared_ptr<const Examples> examples;
  ModelOptions options;
  bool linear = false;
  /// Cross-validation pools the folds, and stands in for leave-one-out.
  EvaluationMethod method = EvaluationMethod::test;
  std::size_t folds = 0;
  bool stratify = false;

  bool operator==(const RocKey&) const = default;
};

/// `fitted` classifies, and has a model.
RocKey roc_key(const Fitted& fitted, EvaluationMethod method, bool linear);

struct RocAssessment {
  Obstacle obstacle;
  /// Nothing, and no curve, unless the rows that were asked about have the class and another.
  std::optional<double> area{};
  RocCurve curve{};
  /// Positions in `curve`: its ends, and of the others as many as a chart can tell apart.
  std::vector<std::size_t> corners{};

  /// The shares of the other rows and of the positive ones that a point of the curve counts.
  Point rates(const RocPoint& point) const;
};

Job<RocAssessment> assess_roc(Fitted fitted, RocKey key);

/// What the model's answers count as positive.
RocPoint operating_point(const Assessment& result, std::size_t positive);

/// "Recall 0.80 (8 of 10 found), precision 0.62 (false alarms: 5)."
std::string operating_sentence(const Assessment& result, std::size_t positive);

} // namespace knn::inline analysis

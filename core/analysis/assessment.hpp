// The model on screen, scored on one set of rows. Works as well for a `Fitted` with another model
// of the same examples, or with the linear rival.
#pragma once

#include "analysis/workspace.hpp"
#include "base/job.hpp"
#include "learn/report.hpp"
#include "learn/split.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace knn::inline analysis {

/// All but `test` use the training rows only.
enum class EvaluationMethod : std::uint8_t {
  training,         ///< each row is its own neighbour
  test,             ///< the rows that the split holds back
  leave_one_out,    ///< each row is predicted by a model of all the others
  cross_validation, ///< each fold is predicted by a model of the other folds
};

/// In the order in which they are shown, which is also from quick to slow.
inline constexpr std::array all_methods = {EvaluationMethod::training, EvaluationMethod::test,
                                           EvaluationMethod::cross_validation,
                                           EvaluationMethod::leave_one_out};

/// Why a method gives no result.
struct Obstacle {
  enum Kind : std::uint8_t {
    none,
    no_training_rows,
    no_test_rows,
    one_training_row,
    few_rows,          ///< for `count` folds
    few_rows_in_class, ///< for `count` stratified folds
    many_refits,       ///< up to `count`, in leave-one-out
  };
  Kind kind = none;
  std::size_t count = 0;

  bool empty() const { return kind == none; }
};

struct Assessment {
  EvaluationMethod method = EvaluationMethod::training;
  /// What the positions below refer to.
  std::shared_ptr<const Examples> source;
  /// Unless this is empty, all below is.
  Obstacle obstacle;

  /// The examples that were predicted (`Examples::test` or `train`), and for each its true and
  /// predicted value or class position.
  std::vector<std::size_t> examples;
  std::vector<double> truth;
  std::vector<double> predicted;

  /// In cross-validation the mean over the folds, with their deviation.
  Performance performance;
  Performance deviation;
  /// The same for always answering with the commonest class, or the mean, of the rows fitted on.
  Performance baseline;
  /// The task's one is filled. In cross-validation, errors are means over the folds too.
  ClassReport classes;
  RegressionReport errors;
};

Job<Assessment> assess(Fitted fitted, EvaluationMethod method);

/// The examples behind a cell of the confusion matrix.
std::vector<std::size_t> examples_in_cell(const Assessment& result, std::size_t truth,
                                          std::size_t predicted);

/// The one score to show for a model: on the test rows if there are any, else cross-validated.
EvaluationMethod headline_method(const Examples& examples);

/// What `assess` depends on, as the key of a `Derived`.
struct AssessmentKey {
  std::shared_ptr<const Examples> examples;
  std::shared_ptr<const void> model;
  EvaluationMethod method = EvaluationMethod::training;
  std::size_t folds = 0;
  bool stratify = false;
  std::uint32_t seed = 0;

  bool operator==(const AssessmentKey&) const = default;
};

AssessmentKey assessment_key(const Fitted& fitted, EvaluationMethod method);

/// "0.880", or "undefined".
std::string score_text(const std::optional<double>& score);

} // namespace knn::inline analysis

// The model on screen, scored on one set of rows. Works as well for a `Fitted` with another model
// of the same examples.
#pragma once

#include "app/workspace.hpp"
#include "base/job.hpp"
#include "knn/evaluation/report.hpp"
#include "knn/evaluation/split.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace knn {

/// All but `test` use the training rows only.
enum class Trial : std::uint8_t {
  training,         ///< each row is its own neighbour
  test,             ///< the rows that the split holds back
  leave_one_out,    ///< each row is predicted by a model of all the others
  cross_validation, ///< each fold is predicted by a model of the other folds
};

/// In the order in which they are shown, which is also from quick to slow.
inline constexpr std::array all_trials = {Trial::training, Trial::test, Trial::cross_validation,
                                          Trial::leave_one_out};

struct Assessment {
  Trial trial = Trial::training;
  /// What the positions below refer to.
  std::shared_ptr<const Examples> source;
  /// A sentence on why there is no result, such as no test rows. Then all below is empty.
  std::string obstacle;

  /// The examples that were predicted (`Examples::test` or `train`), and for each its true and
  /// predicted value or class position.
  std::vector<std::size_t> examples;
  std::vector<double> truth;
  std::vector<double> predicted;

  /// In cross-validation the mean over the folds, with their deviation.
  Grade grade;
  Grade deviation;
  /// The same for always answering with the commonest class, or the mean, of the rows fitted on.
  Grade baseline;
  /// The task's one is filled. In cross-validation, errors are means over the folds too.
  ClassReport classes;
  RegressionReport errors;
};

Job<Assessment> assess(Fitted fitted, Trial trial);

/// The examples behind a cell of the confusion matrix.
std::vector<std::size_t> examples_in_cell(const Assessment& result, std::size_t truth,
                                          std::size_t predicted);

/// The one score to show for a model: on the test rows if there are any, else cross-validated.
Trial headline_trial(const Examples& examples);

/// "Training", "Test", "Leave-one-out", "Cross-validation".
std::string_view trial_name(Trial trial);

/// "Accuracy" or "R²".
std::string_view score_name(Task task);

/// The scene's folds of the training rows, or a sentence for the student on why there are none.
/// `fitted.model` is not null.
Result<Folds> folds_of(const Fitted& fitted);

/// What `assess` depends on, as the key of a `Derived`.
struct AssessmentKey {
  std::shared_ptr<const Examples> examples;
  std::shared_ptr<const Model> model;
  Trial trial = Trial::training;
  std::size_t folds = 0;
  bool stratify = false;

  bool operator==(const AssessmentKey&) const = default;
};

AssessmentKey assessment_key(const Fitted& fitted, Trial trial);

/// "0.880", or "undefined".
std::string score_text(const std::optional<double>& score);

} // namespace knn

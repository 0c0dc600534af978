// One round of cross-validation, as a fit that can be drawn and explained like the scene's own.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/live.hpp"

#include <utility>

namespace knn::inline analysis {

struct FoldFit {
  /// Its test examples are the fold's, and its training examples those of the other folds. The
  /// scene's own test examples are on neither side.
  Fitted fitted;
  /// From 1. It is 0, and `fitted` the scene's own, when no fold is shown.
  std::size_t fold = 0;
};

/// The `fold` setting, within the folds that there are. From 1.
std::size_t current_fold(const Settings& settings);

/// That fold's. `fitted` has a model. Rows that are too few for the folds give none.
Job<FoldFit> fit_fold(Fitted fitted);

/// What the pictures of the data show: a fold's model while the folds are on the stage, and
/// otherwise the scene's own.
class LiveFold {
public:
  /// Call in each frame that shows it. The model is null while there is none to show.
  FoldFit show(Workspace& workspace, const Budget& budget);

private:
  Live<std::pair<AssessmentKey, std::size_t>, FoldFit> fit_{WhenLate::mark};
  /// The scene's examples that the last current result was of.
  std::weak_ptr<const Examples> source_;
};

} // namespace knn::inline analysis

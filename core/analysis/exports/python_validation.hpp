// The part of a script that repeats the views of validation that the scene shows: the folds, the
// repeated splits, the learning curve and the choice of k.
#pragma once

#include "analysis/exports/python_model.hpp"
#include "analysis/workspace.hpp"

namespace knn::inline analysis {

/// Adds to `part`, which is for the end of the script and uses its rows, `model` and `show`.
/// `fitted` has a model.
Job<PythonPart> python_validation(Fitted fitted, PythonPart part);

} // namespace knn::inline analysis

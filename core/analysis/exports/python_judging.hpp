// The part of a script that goes beyond k-NN's own scores: the area under the ROC curve and, in
// that comparison, the linear rival.
#pragma once

#include "analysis/exports/python_model.hpp"
#include "analysis/workspace.hpp"

namespace knn::inline analysis {

/// For the end of the script, whose rows, `model` and `show` it uses. `fitted` has a model.
Job<PythonPart> python_judging(Fitted fitted);

} // namespace knn::inline analysis

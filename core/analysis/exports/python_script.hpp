// A scikit-learn script that reproduces the model, the split and the scores on screen.
#pragma once

#include "analysis/experiment.hpp"
#include "analysis/exports/python_model.hpp"
#include "base/job.hpp"
#include "base/result.hpp"

#include <string>

namespace knn::inline analysis {

/// The script holds the rows themselves, so a bigger table is refused.
inline constexpr std::size_t max_script_cells = 1'000'000;

/// It also holds the playground's scores, and says so when it prints another. Names and labels
/// appear only inside string literals.
Job<Result<std::string>> python_script(Fitted fitted);

/// The same without a scene. The experiment's estimator is k-NN with these options.
Job<Result<std::string>> python_script(Experiment experiment, ModelOptions options,
                                       PythonPart ending = {});

} // namespace knn::inline analysis

// The rule behind each choice of the model, in one line, for a control's help and a worked sum.
#pragma once

#include "knn/options.hpp"

#include <string>

namespace knn::inline analysis {

/// "distance = √(sum of difference²)".
std::string metric_formula(Metric metric);
/// "weight = 1 ÷ distance".
std::string weighting_formula(Weights weights);
/// Empty for no scaling.
std::string scaling_formula(Scaling scaling);

} // namespace knn::inline analysis

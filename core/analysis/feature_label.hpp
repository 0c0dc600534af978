// What a feature is called in pictures and explanations.
#pragma once

#include "analysis/workspace.hpp"

#include <cstddef>
#include <string>

namespace knn::inline analysis {

/// Its name, after what it stands for if the name is only a letter of a built-in data set:
/// "softness (x)". Links, files and scripts go by the name alone. `feature` is a position in
/// `Examples::features`.
std::string feature_label(const Fitted& fitted, std::size_t feature);

} // namespace knn::inline analysis

// One distance, worked out from the values of the query and of an example.
#pragma once

#include "analysis/worked/arithmetic.hpp"
#include "analysis/workspace.hpp"
#include "base/matrix.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace knn::inline analysis {

/// Of more features than this, only those that count most get a line, and the rest one subtotal.
inline constexpr std::size_t most_worked_features = 6;

/// The values, then scaling and feature weights where they act, then the metric. The last line's
/// result is the model's distance to three digits. `fitted.model` is not null, and `example` is a
/// position in `Examples::x`.
std::vector<WorkedStep> work_out_distance(const Fitted& fitted, Row query, std::size_t example);

/// How far apart two values are, as the working writes their difference.
std::string gap_text(double a, double b);

} // namespace knn::inline analysis

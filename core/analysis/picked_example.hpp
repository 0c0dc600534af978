// A row of the table as the example that the model is asked about.
#pragma once

#include "analysis/workspace.hpp"
#include "scene/commands.hpp"

#include <optional>

namespace knn::inline analysis {

/// Pins the probe at this example. A gap takes the value that fills it.
SetQuery query_for(const Fitted& fitted, std::size_t example);

/// An example that has the query's features, but for the noise, which a probe lacks. Of several, it
/// is that of `picked_row`, or else the first.
std::optional<std::size_t> example_like(const Examples& examples, Row query,
                                        std::optional<std::size_t> picked_row = {});

} // namespace knn::inline analysis

// What the Data tab shows beside the rows.
#pragma once

#include "analysis/workspace.hpp"
#include "scene/commands.hpp"

namespace knn::inline analysis {

/// How many examples each of `examples.classes` has.
std::vector<std::size_t> class_sizes(const Examples& examples);

std::vector<std::string> class_names(const Examples& examples);

struct MergeOffer {
  /// The lookalikes, as positions among the `class_names`.
  std::vector<std::size_t> group;
  /// Into the spelling with the most rows.
  MergeClasses command;
};

/// One for each group of classes whose names look alike. `sizes` are from `class_sizes`.
std::vector<MergeOffer> merge_offers(const Examples& examples, std::span<const std::size_t> sizes);

/// The table's row of the point that is drawn at a position on the plot, or very near it.
std::optional<std::size_t> row_at(const Fitted& fitted, Point position);

/// A few rows of every column of numbers but the target, for small scatter plots.
struct ScatterSample {
  std::vector<std::size_t> columns;
  /// For each of those, where each row lies from 0 to 1, or `missing_cell`.
  std::vector<std::vector<double>> places;
  /// Each row's `ClassInfo::style`. Empty in regression.
  std::vector<std::size_t> styles;
};

ScatterSample scatter_sample(const Dataset& data, const Examples& examples);

} // namespace knn::inline analysis

// A table's cells as the model's scaling leaves them.
#pragma once

#include "analysis/workspace.hpp"

#include <optional>
#include <vector>

namespace knn::inline analysis {

/// Scaling comes before feature weights, which play no part here.
class ScaledCells {
public:
  /// Scales no column.
  ScaledCells() = default;
  explicit ScaledCells(const Fitted& fitted);

  /// True for a feature of numbers, if the model scales and has training rows.
  bool scales(std::size_t column) const;
  /// For a column that it `scales`. A missing cell stays missing.
  double value(std::size_t column, double cell) const;

private:
  std::shared_ptr<const Model> model_;
  /// For each column, its position among the model's features.
  std::vector<std::optional<std::size_t>> features_;
};

} // namespace knn::inline analysis

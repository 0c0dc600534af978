// Features that give the target away, so that a model scores well without predicting anything.
#pragma once

#include "base/job.hpp"
#include "data/checks/model_columns.hpp"
#include "data/table.hpp"

#include <cstdint>

namespace knn::inline data {

struct Leak {
  enum class Kind : std::uint8_t {
    /// The classes were made by cutting the feature at one or more values.
    thresholds,
    /// Each of its values belongs to one class.
    code,
    /// The target only ever rises with it, or only ever falls: another unit, or a logarithm.
    same_order,
    /// The target is the sum, the difference or the product of two features.
    arithmetic,
  };
  Kind kind;
  /// Two for `arithmetic`, and otherwise one.
  std::vector<std::size_t> columns;
  /// How many thresholds it takes.
  std::size_t cuts = 0;
};

/// None takes up every feature: a target that follows from all there is, is the point of the table.
Job<std::vector<Leak>> find_leaks(Table table, ModelColumns use);

} // namespace knn::inline data

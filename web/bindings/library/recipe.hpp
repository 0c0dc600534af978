// A model before it is fitted: its task and options, checked through the table of settings.
#pragma once

#include "bindings/common/arguments.hpp"
#include "knn/predict.hpp"
#include "scene/settings.hpp"

namespace knn::inline bindings {

struct Recipe {
  Task task = Task::classification;
  ModelOptions options;
  /// Whether feature weights were given, if only as an empty list.
  bool weighs_features = false;
  /// If the caller's function fails, this sets `caller_failure` and weighs all alike from then on.
  WeightFunction weight_function;
};

/// From what the `recipe` binding returned.
Recipe recipe_of(const Val& recipe);

/// Sets a row of the table from the member of `record` with its key, unless that is undefined.
Status read_option(Settings& settings, const Val& record, std::string_view key);

struct Labelled {
  std::shared_ptr<const TrainingSet> set;
  /// The sorted labels. Undefined in regression.
  Val classes;
};

/// Rows and targets that suit the recipe's task and feature weights.
Result<Labelled> read_labelled(const Recipe& recipe, const Val& x, const Val& y);

/// That there are k rows to find. `where` follows "training rows": " left by each fold".
Status check_k(std::string_view name, std::size_t k, std::size_t rows, std::string_view where = {});

} // namespace knn::inline bindings

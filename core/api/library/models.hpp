// What the library's calls share: a model's options, its rows, and the cache of fits.
#pragma once

#include "api/library/calls.hpp"
#include "knn/predict.hpp"
#include "scene/settings.hpp"

#include <limits>

namespace knn::inline api {
namespace library {

/// A recipe, as the core takes it.
struct Description {
  Task task = Task::classification;
  ModelOptions options;
  /// As they were given, if only as an empty list. Otherwise null.
  Argument feature_weights;
  /// Once the caller's function has failed, this weighs all alike.
  WeightFunction weight_function;
};

Description description_of(const Argument& recipe);

/// Sets a row of the table of settings, unless `given` is undefined.
Status read_option(Settings& settings, const Setting& row, const Argument& given);

struct Labelled {
  std::shared_ptr<const TrainingSet> set;
  /// The sorted labels. Null in regression.
  Argument classes;
};

/// Rows and targets that suit the model's task and feature weights.
Result<Labelled> read_labelled(const Description& model, const Argument& x, const Argument& y);

/// That there are k rows to find. `where` follows "training rows": " left by each fold".
Status check_k(std::string_view name, std::size_t k, std::size_t rows, std::string_view where = {});

struct Fit {
  std::shared_ptr<const Model> model;
  WeightFunction weight_function;
  Argument classes;
};

/// Fits again if the model has been forgotten.
Result<Fit> fit_of(const Argument& fitted);

inline double or_nan(const std::optional<double>& score) {
  return score.value_or(std::numeric_limits<double>::quiet_NaN());
}

} // namespace library
} // namespace knn::inline api

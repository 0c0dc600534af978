// What the library's calls share: a model's options, its rows, and the cache of fits.
#pragma once

#include "api/library/calls.hpp"
#include "knn/predict.hpp"
#include "learn/linear/model.hpp"
#include "scene/settings.hpp"

#include <limits>

namespace knn::inline api {
namespace library {

/// A recipe, as the core takes it.
struct ModelDescription {
  Task task = Task::classification;
  ModelOptions options;
  /// As they were given, if only as an empty list. Otherwise null.
  Argument feature_weights;
  /// Once the caller's function has failed, this weighs all alike.
  WeightFunction weight_function;
  /// The caller's label for `options.positive`, which is only known with the classes. Or null.
  Argument positive;
  /// Only of a linear model: its `LinearOptions::c`. Its `options.k` is 1.
  std::optional<double> c;

  LinearOptions linear_options() const {
    LinearOptions linear = rival_options(options);
    linear.c = c.value_or(linear.c);
    return linear;
  }
};

/// The position among the caller's sorted `classes` of the label `positive`, or else of the last.
Result<std::size_t> read_positive(const Argument& positive, const Argument& classes);

ModelDescription description_of(const Argument& recipe);

/// Sets a row of the table of settings, unless `given` is undefined.
Status read_option(Settings& settings, const Setting& row, const Argument& given);

struct Labelled {
  std::shared_ptr<const TrainingSet> set;
  /// The sorted labels. Null in regression.
  Argument classes;
};

/// Rows and targets that suit the model's task and feature weights. It learns its positive class.
Result<Labelled> read_labelled(ModelDescription& model, const Argument& x, const Argument& y);

/// That there are k rows to find. `where` follows "training rows": " left by each fold".
Status check_k(std::string_view name, std::size_t k, std::size_t rows, std::string_view where = {});

struct Fit {
  /// Beside a `linear` model, it only keeps the rows.
  std::shared_ptr<const Model> model;
  WeightFunction weight_function;
  Argument classes;
  std::shared_ptr<const LinearModel> linear;
};

/// Fits again if the model has been forgotten.
Result<Fit> fit_of(const Argument& fitted);

inline double or_nan(const std::optional<double>& score) {
  return score.value_or(std::numeric_limits<double>::quiet_NaN());
}

} // namespace library
} // namespace knn::inline api

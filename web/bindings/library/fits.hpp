// Fitted models. Nothing here needs freeing: a fit is a JavaScript object that owns a copy of its
// rows, and the module remembers only the latest few models. A finaliser would not do, because none
// runs during a synchronous loop.
#pragma once

#include "bindings/library/recipe.hpp"

namespace knn::inline bindings {

struct Fit {
  std::shared_ptr<const Model> model;
  WeightFunction weight_function;
  /// The sorted labels. Undefined in regression.
  Val classes;
};

/// From what the `fit` binding returned. It fits again if the model has been forgotten.
Result<Fit> fit_of(const Val& fitted);

} // namespace knn::inline bindings

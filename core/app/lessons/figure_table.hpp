// The figures that come from a model, and how each is measured.
#pragma once

#include "app/lessons/figure.hpp"
#include "app/workspace.hpp"
#include "base/job.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace knn {

/// What a scene must have for a figure to exist.
struct Need {
  /// To follow "without": "test points".
  std::string_view words;
  /// The control with which a student can bring it about.
  std::string_view control;
};

/// Which values a figure can take.
enum class Quantity : std::uint8_t {
  score,      ///< accuracy from 0 to 1, or R² up to 1
  error,      ///< a share from 0 to 1, or the RMSE from 0
  percentage, ///< from 0 to 100
  size,       ///< a count or a distance, from 0
  target,     ///< a class, or any number
  sentence,
};

struct ModelFigure {
  Choice name;
  Need need;
  Quantity quantity;
  /// `fitted.model` is not null.
  Job<std::optional<Figure>> (*measure)(Fitted fitted);
};

std::span<const ModelFigure> figure_table();

/// By the first word of `name`. Null for a setting's key, or anything else.
const ModelFigure* find_model_figure(std::string_view name);

} // namespace knn

// The variables that come from a model, and how each is measured.
#pragma once

#include "analysis/workspace.hpp"
#include "base/job.hpp"
#include "lessons/variable.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace knn::inline lessons {

/// What a scene must have for a variable to exist.
struct Need {
  /// What a student, and a teacher, is told where it is missing.
  Phrase unchecked;
  std::string (*unmeasured)(std::string_view label);
  /// The control with which a student can bring it about.
  PartName control;
};

/// Which values a variable can take.
enum class Quantity : std::uint8_t {
  score,      ///< accuracy from 0 to 1, or R² up to 1
  error,      ///< a share from 0 to 1, or the RMSE from 0
  percentage, ///< from 0 to 100
  size,       ///< a count or a distance, from 0
  target,     ///< a class, or any number
  sentence,
};

struct ModelVariable {
  Choice name;
  Need need;
  Quantity quantity;
  /// `fitted.model` is not null.
  Job<std::optional<LessonVariable>> (*measure)(Fitted fitted);
};

std::span<const ModelVariable> variable_table();

/// By the first word of `name`. Null for a setting's key, or anything else.
const ModelVariable* find_model_variable(std::string_view name);

} // namespace knn::inline lessons

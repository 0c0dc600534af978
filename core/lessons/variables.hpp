// Variables that a lesson takes from the model, so that no result is ever typed in. Lesson files,
// the builder and the teacher's manual call them figures.
//
// "{testScore}" in a text stands for the variable of the scene on screen, and "{testScore k=1}" for
// what it would be with other settings. Every setting's key is a variable too. Braces around
// anything else are ordinary text.
#pragma once

#include "analysis/workspace.hpp"
#include "base/job.hpp"
#include "lessons/variable.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace knn::inline lessons {

/// What stands between the braces.
using VariableNames = std::set<std::string, std::less<>>;

/// Nothing for a variable that the scene lacks, such as a test score without test rows.
using LessonVariables = std::map<std::string, std::optional<LessonVariable>, std::less<>>;

/// All but the settings.
std::vector<Choice> model_variables();

/// That it is a variable, and that any other settings in it are sound.
Status check_variable(std::string_view name);

/// Both for names that pass `check_variable`.
std::string variable_label(std::string_view name);
/// Fits the scene first, reusing what it can of `previous`.
Job<LessonVariables> measure_scene(Scene scene, VariableNames names,
                                   std::optional<Fitted> previous = std::nullopt);

VariableNames variables_in(std::string_view text);

/// `tr` for a text of assets/lessons. Its variables stay in their braces.
std::string tr_builtin(std::string_view text);

/// A variable that is not in `variables` yet reads "…".
std::string filled(std::string_view text, const LessonVariables& variables);

} // namespace knn::inline lessons

// Figures that a lesson takes from the model, so that none is ever typed in.
//
// "{testScore}" in a text stands for the figure of the scene on screen, and "{testScore k=1}" for
// what it would be with other settings. Every setting's key is a figure too. Braces around anything
// else are ordinary text.
#pragma once

#include "app/lessons/figure.hpp"
#include "app/workspace.hpp"
#include "base/job.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace knn {

/// What stands between the braces.
using FigureNames = std::set<std::string, std::less<>>;

/// Nothing for a figure that the scene lacks, such as a test score without test rows.
using Figures = std::map<std::string, std::optional<Figure>, std::less<>>;

/// All but the settings.
std::vector<Choice> model_figures();

/// That it is a figure, and that any other settings in it are sound.
Status check_figure(std::string_view name);

/// Both for a name that passes `check_figure`.
std::string figure_label(std::string_view name);
Job<Figures> measure_figures(Fitted fitted, FigureNames names);
/// Fits the scene first, reusing what it can of `previous`.
Job<Figures> measure_scene(Scene scene, FigureNames names,
                           std::optional<Fitted> previous = std::nullopt);

FigureNames figures_in(std::string_view text);

/// A figure that is not in `figures` yet reads "…".
std::string filled(std::string_view text, const Figures& figures);

} // namespace knn

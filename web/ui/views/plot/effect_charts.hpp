// Two effects in charts, for below the plot and for the stage: bias against variance, and what
// noise features do. Each `draw` returns a caption, which it works out even if `place` is empty.
// `corner` is as in `Chart`. The scene has a model.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/live.hpp"
#include "analysis/noise_effect.hpp"
#include "analysis/provenance.hpp"
#include "analysis/resampling.hpp"
#include "ui/kit/ui.hpp"

#include <tuple>

namespace knn::inline ui {

/// They are the generator's, so there are none when the rows no longer are.
bool has_bias_and_variance(const Scene& scene, Provenance provenance);

class BiasVarianceChart {
public:
  std::string draw(Ui& ui, Rect place, Provenance provenance, Vec corner = {});

private:
  /// The numbers are the rows in all, and those for training.
  Live<std::tuple<Source, ModelOptions, std::size_t, std::size_t>, BiasVariance> bias_variance_;
};

/// For a scene with noise features.
class NoiseCharts {
public:
  std::string draw(Ui& ui, Rect place, Vec corner = {});

private:
  Live<AssessmentKey, NoiseEffect> noise_effect_;
};

} // namespace knn::inline ui

// The charts that go with a view: bias and variance with resamples, and what noise features do.
#pragma once

#include "analysis/assessment.hpp"
#include "analysis/live.hpp"
#include "analysis/noise_effect.hpp"
#include "analysis/provenance.hpp"
#include "analysis/resampling.hpp"
#include "ui/kit/ui.hpp"

#include <tuple>

namespace knn::inline ui {

class SideCharts {
public:
  /// Bias and variance are the generator's, so their chart goes when the rows no longer are. That
  /// moves the plot: do not call this in mid-gesture.
  void follow(Provenance provenance) { provenance_ = provenance; }
  Provenance provenance() const { return provenance_; }

  /// Cuts their room off the bottom of `room`, and returns it. Where the plot and the charts do not
  /// both fit, the student switches between them, and the charts may take all of it.
  Rect reserve(Ui& ui, Rect& room);

  /// Returns a caption. It works that out even if `place` is empty.
  std::string draw(Ui& ui, Rect place);

private:
  std::string draw_bias_variance(Ui& ui, Rect place);
  std::string draw_noise_effect(Ui& ui, Rect place);

  Provenance provenance_ = Provenance::other;
  bool instead_of_plot_ = false;
  /// The numbers are the rows in all, and those for training.
  Live<std::tuple<Source, ModelOptions, std::size_t, std::size_t>, BiasVariance> bias_variance_;
  Live<AssessmentKey, NoiseEffect> noise_effect_;
};

} // namespace knn::inline ui

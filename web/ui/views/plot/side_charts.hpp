// The charts that go with a view: bias and variance with resamples, and what noise features do.
#pragma once

#include "ui/stage/shared_state.hpp"
#include "ui/views/plot/effect_charts.hpp"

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
  Provenance provenance_ = Provenance::other;
  bool instead_of_plot_ = false;
  std::shared_ptr<BiasVarianceChart> bias_variance_ = shared_state<BiasVarianceChart>();
  std::shared_ptr<NoiseCharts> noise_ = shared_state<NoiseCharts>();
};

} // namespace knn::inline ui

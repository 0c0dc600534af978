// The probe on the plot: its neighbourhood, its lines and its pin.
#pragma once

#include "plot/probe.hpp"
#include "ui/views/plot/points.hpp"

namespace knn::inline ui {

struct ProbeLook {
  bool pinned = false;
  /// Set during a walk through the stages, with how far its animation has come, from 0 to 1.
  std::optional<Stage> stage{};
  float progress = 1;
  /// It says that it can be dragged.
  bool invites = false;
  /// The neighbour whose legs are shown, by its rank from 0.
  std::optional<std::size_t> worked_rank{};
};

/// What lies beneath the points.
void draw_probe_lines(const PlotCanvas& canvas, const Fitted& fitted, const ProbeReading& reading,
                      const ProbeLook& look);

/// What lies on top of them.
void draw_probe_marks(const PlotCanvas& canvas, const Fitted& fitted, const Markers& markers,
                      const ProbeReading& reading, const ProbeLook& look);

/// The "?" of a pinned probe. On a curve it rides at `at.y`.
void draw_pin(const PlotCanvas& canvas, Point at);

/// The same sign, for any picture that shows the probe.
void draw_question_mark(Painter& painter, const Theme& theme, Vec centre, float radius);

} // namespace knn::inline ui

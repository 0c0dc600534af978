// The lines below the plot: captions, the hint, and the buttons of a pinned probe.
#pragma once

#include "plot/tools.hpp"
#include "ui/kit/ui.hpp"
#include "ui/views/plot/pane_drawing.hpp"

namespace knn::inline ui {

/// Sentences on whatever a pane shows beyond points and regions, as one paragraph.
std::string captions_of(const PaneContent& content);

class Footer {
public:
  /// Cuts its room off the bottom of `room`. That never shrinks while the same views are on, so
  /// that the plot stays still during edits. With `frozen` it does not grow either.
  void reserve(const Ui& ui, Rect& room, bool frozen);

  /// How the pinned probe is to be drawn in this frame.
  ProbeLook pinned_look(Ui& ui);

  /// `content` is that of the pane whose model is the scene's own, or nearest to it. Unless that
  /// `has_card`, the probe's answer is shown here.
  void draw(Ui& ui, const PaneContent& content, bool has_card, PlotTool tool,
            const std::string& more_captions);

  /// Set for each frame. Unless it is empty, it shows in place of the hint or the answer.
  std::string hint_override;
  /// A first tap on the plot only takes it from the page around the frame.
  bool gated = false;

private:
  void draw_pin_buttons(Ui& ui, Rect place, const PaneContent& content);
  void go_to(Ui& ui, std::optional<Stage> stage, const PaneContent& content);

  /// In a narrow footer the captions take turns with the rest, and this holds at most a slice's
  /// warning.
  Rect captions_place_;
  Rect status_place_;
  bool takes_turns_ = false;
  bool warns_of_slice_ = false;
  /// The settings and the width for which `caption_lines_` have been needed.
  std::vector<double> views_;
  std::size_t caption_lines_ = 0;
  std::size_t needed_lines_ = 0;

  std::optional<Stage> stage_;
  double stage_start_ = 0;
};

} // namespace knn::inline ui

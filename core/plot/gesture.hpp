// One press, drag and release on the plot, turned into commands that make one undo step.
#pragma once

#include "analysis/workspace.hpp"
#include "base/random.hpp"
#include "plot/tools.hpp"
#include "plot/viewport.hpp"

#include <optional>
#include <vector>

namespace knn::inline plot {

/// What is pressed on the plot. Lengths are in screen pixels.
struct Hand {
  PlotTool tool = PlotTool::point;
  /// The class or value that new and relabelled points get.
  Label target = 0.0;
  /// How near a press has to be to take hold of a point or the probe.
  double reach = 9;
  /// How far a press may slip and still be a click.
  double slack = 4;

  /// Of the spray, the eraser and the relabelling brush. 0 for the other tools.
  double brush_radius() const;
};

/// Where the pinned probe is on the screen. In the strip and curve layouts it is a whole upright
/// line, and this is the place on it level with `near`.
std::optional<Point> pin_on_screen(const Scene& scene, const Viewport& viewport, Point near);

class PlotGesture {
public:
  /// The press. `area` is the plot's place on the screen. The workspace outlives the gesture.
  PlotGesture(Workspace& workspace, const Box& area, Hand hand, Point screen);

  void move(Point screen);
  /// The release. Returns what was done in a few words for a screen reader, if anything.
  std::string finish();
  /// Puts the scene back as it was before the press.
  void cancel();

  /// Where the point is that the press took hold of, if it did.
  std::optional<Point> held_point() const;
  /// The same for a probe that was pinned before the press.
  bool holds_pin() const { return action_ == Action::move_probe && took_pin_; }
  bool is_panning() const { return action_ == Action::pan && dragged_; }

private:
  enum class Action : std::uint8_t { pan, move_point, move_probe, spray, erase, relabel };

  Viewport viewport() const { return viewport_of(workspace_->scene(), area_); }
  /// Undo, a lesson or the host page changed the scene, so that the rows may be others.
  bool is_overtaken() const;
  void choose_action();
  void act(Point from, Point to);
  void spray(Point from, Point to);
  void brush(Point from, Point to);

  Workspace* workspace_;
  Box area_;
  Hand hand_;
  /// As at the press. A big table's model lags behind the gesture, so rows are looked up here.
  Fitted start_;
  std::uint64_t commits_;
  Random random_;
  Action action_ = Action::pan;
  Point pressed_;
  Point last_;
  bool dragged_ = false;
  bool took_pin_ = false;
  /// From the pointer to the centre of what it holds, so that this does not jump when taken.
  Point grip_;
  std::size_t row_ = 0;
  Point held_;
  /// Rows erased or relabelled so far, ascending, as numbered at the press.
  std::vector<std::size_t> brushed_;
  std::size_t added_ = 0;
  double unsprayed_length_ = 0;
};

} // namespace knn::inline plot

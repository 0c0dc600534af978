#include "plot/gesture.hpp"

#include "plot/hit_test.hpp"
#include "scene/query.hpp"
#include "text/message.hpp"

#include <algorithm>
#include <numbers>

namespace knn::inline plot {
namespace {

constexpr double spray_radius = 30;
constexpr std::size_t points_in_first_puff = 5;
constexpr double stroke_length_per_point = 7;

/// Rows are numbered afresh when some are removed, so a stale fit would name the wrong ones.
const Fitted& fitted_with_current_rows(Workspace& workspace) {
  const bool same_rows = workspace.fitted().scene.data == workspace.scene().data;
  return same_rows ? workspace.fitted() : workspace.fitted_now();
}

std::uint32_t spray_seed(const Scene& scene) {
  const std::uint64_t seed = scramble(scene.settings.source.seed);
  return static_cast<std::uint32_t>(scramble(seed + scene.data.table.row_count()));
}

} // namespace

double Hand::brush_radius() const {
  if (tool == PlotTool::spray) {
    return spray_radius;
  }
  return tool == PlotTool::erase || tool == PlotTool::relabel ? reach + 5 : 0;
}

std::optional<Point> pin_on_screen(const Scene& scene, const Viewport& viewport, Point near) {
  if (!scene.probe) {
    return std::nullopt;
  }
  const Point pin = viewport.to_screen(possible_position(scene, *scene.probe));
  const bool is_line = scene.layout() == Layout::strip || scene.layout() == Layout::curve;
  return Point{pin.x, is_line ? near.y : pin.y};
}

PlotGesture::PlotGesture(Workspace& workspace, const Box& area, Hand hand, Point screen)
    : workspace_(&workspace), area_(area), hand_(std::move(hand)),
      start_(fitted_with_current_rows(workspace)), commits_(workspace.session().commits()),
      random_(spray_seed(workspace.scene())), pressed_(screen), last_(screen) {
  workspace.session().begin_gesture();
  choose_action();
  if (hand_.brush_radius() > 0 || (action_ == Action::move_probe && !took_pin_)) {
    act(screen, screen);
  }
}

bool PlotGesture::is_overtaken() const {
  return !workspace_->session().in_gesture() || workspace_->session().commits() != commits_;
}

void PlotGesture::choose_action() {
  const Scene& scene = workspace_->scene();
  if (hand_.brush_radius() > 0) {
    action_ = hand_.tool == PlotTool::spray   ? Action::spray
              : hand_.tool == PlotTool::erase ? Action::erase
                                              : Action::relabel;
    return;
  }
  const auto hold = [&](Action action, Point centre) {
    action_ = action;
    grip_ = {centre.x - pressed_.x, centre.y - pressed_.y};
  };
  double reach = hand_.reach;
  const auto pin = pin_on_screen(scene, viewport(), pressed_);
  if (pin && is_offered(PlotTool::probe, scene) && length_between(*pin, pressed_) <= reach + 3) {
    hold(Action::move_probe, *pin);
    took_pin_ = true;
    // Only a point that is clearly nearer takes the press from the probe.
    reach = length_between(*pin, pressed_) - 3;
  } else if (hand_.tool == PlotTool::probe) {
    hold(Action::move_probe, pressed_);
  }
  if (hand_.tool != PlotTool::point || reach <= 0) {
    return;
  }
  if (const auto example = example_at(start_, viewport(), pressed_, reach)) {
    row_ = start_.examples->rows[*example];
    held_ = start_.plane.position_of(*start_.examples, *example);
    hold(Action::move_point, viewport().to_screen(held_));
  }
}

void PlotGesture::move(Point screen) {
  dragged_ = dragged_ || length_between(screen, pressed_) > hand_.slack;
  if (dragged_ && screen != last_ && !is_overtaken()) {
    act(last_, screen);
    last_ = screen;
  }
}

void PlotGesture::act(Point from, Point to) {
  const Point held = viewport().to_round_plot(viewport().clamp({to.x + grip_.x, to.y + grip_.y}));
  switch (action_) {
  case Action::pan:
    if (is_offered(PlotTool::pan, workspace_->scene())) {
      workspace_->send(
          SetView{moved_view(workspace_->scene(), area_, {to.x - from.x, to.y - from.y})});
    }
    break;
  case Action::move_point:
    if (workspace_->send(MovePoint{row_, held})) {
      held_ = {held.x, start_.plane.layout == Layout::strip ? 0 : held.y};
    }
    break;
  case Action::move_probe:
    workspace_->send(SetProbe{held});
    break;
  case Action::spray:
    spray(from, to);
    break;
  case Action::erase:
  case Action::relabel:
    brush(from, to);
    break;
  }
}

void PlotGesture::spray(Point from, Point to) {
  unsprayed_length_ += length_between(from, to);
  const double due = std::floor(unsprayed_length_ / stroke_length_per_point);
  unsprayed_length_ -= due * stroke_length_per_point;
  const std::size_t count = from == to ? points_in_first_puff : static_cast<std::size_t>(due);

  AddPoints add{{}, hand_.target};
  for (std::size_t drop = 0; drop < count; ++drop) {
    const double along = random_.uniform();
    const double angle = random_.uniform(0, 2 * std::numbers::pi);
    const double out = spray_radius * std::sqrt(random_.uniform());
    const Point at{std::lerp(from.x, to.x, along) + out * std::cos(angle),
                   std::lerp(from.y, to.y, along) + out * std::sin(angle)};
    if (area_.contains(at)) {
      add.points.push_back(viewport().to_round_plot(at));
    }
  }
  if (!add.points.empty() && workspace_->send(add)) {
    added_ += add.points.size();
  }
}

void PlotGesture::brush(Point from, Point to) {
  std::vector<std::size_t> touched =
      examples_along(start_, viewport(), from, to, hand_.brush_radius());
  if (from == to && !touched.empty()) {
    // A click means one point, however near the others are.
    touched = {example_at(start_, viewport(), to, hand_.brush_radius()).value_or(touched.front())};
  }
  std::vector<std::size_t> fresh;
  std::vector<std::size_t> rows_now;
  for (const std::size_t example : touched) {
    const std::size_t row = start_.examples->rows[example];
    const auto place = std::ranges::lower_bound(brushed_, row);
    if (place == brushed_.end() || *place != row) {
      const auto earlier = static_cast<std::size_t>(place - brushed_.begin());
      fresh.push_back(row);
      rows_now.push_back(action_ == Action::erase ? row - earlier : row);
    }
  }
  if (!fresh.empty() &&
      workspace_->send(action_ == Action::erase ? Command(RemoveRows{rows_now})
                                                : Command(RelabelRows{rows_now, hand_.target}))) {
    const auto middle = brushed_.insert(brushed_.end(), fresh.begin(), fresh.end());
    std::inplace_merge(brushed_.begin(), middle, brushed_.end());
  }
}

std::string PlotGesture::finish() {
  if (action_ == Action::pan && hand_.tool == PlotTool::point && !dragged_ && !is_overtaken() &&
      workspace_->send(AddPoints{{viewport().to_round_plot(pressed_)}, hand_.target})) {
    added_ = 1;
  }
  workspace_->session().end_gesture();
  if (added_ > 0) {
    return tr_count("Added {count} point.", "Added {count} points.", added_);
  }
  if (!brushed_.empty()) {
    return action_ == Action::erase
               ? tr_count("Removed {count} point.", "Removed {count} points.", brushed_.size())
               : tr_count("Relabelled {count} point.", "Relabelled {count} points.",
                          brushed_.size());
  }
  if (action_ == Action::move_probe) {
    return tr("Probe pinned.");
  }
  return action_ == Action::move_point && dragged_ ? tr("Point moved.") : "";
}

void PlotGesture::cancel() { workspace_->session().cancel_gesture(); }

std::optional<Point> PlotGesture::held_point() const {
  return action_ == Action::move_point && !is_overtaken() ? std::optional(held_) : std::nullopt;
}

} // namespace knn::inline plot

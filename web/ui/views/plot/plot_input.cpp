#include "ui/views/plot/plot_input.hpp"

#include "plot/hit_test.hpp"
#include "plot/probe.hpp"
#include "plot/ticks.hpp"
#include "ui/views/plot/axes.hpp"

#include <algorithm>

namespace knn::inline ui {
namespace {

Hand hand_of(const Ui& ui, const ToolChoice& choice) {
  const Scene& scene = ui.scene();
  Hand hand{tool_in_effect(choice.tool, scene)};
  if (scene.settings.task == Task::classification) {
    hand.target = choice.chosen_class(scene).label;
  } else if (scene.layout() == Layout::surface) {
    hand.target = choice.chosen_value(ui.workspace.fitted());
  }
  return hand;
}

/// A finger covers more than a pointer, and slips further.
Hand for_finger(Hand hand) {
  hand.reach = 22;
  hand.slack = 10;
  return hand;
}

std::optional<Rect> plot_under(std::span<const PanePlace> places, Vec at) {
  const auto found =
      std::ranges::find_if(places, [&](const PanePlace& place) { return place.plot.contains(at); });
  return found != places.end() ? std::optional(found->plot) : std::nullopt;
}

void say(Ui& ui, std::string text) {
  if (!text.empty()) {
    ui.announce(std::move(text));
  }
}

void toggle_worked(Ui& ui, std::size_t rank) {
  ui.worked_rank = ui.worked_rank == rank ? std::nullopt : std::optional(rank);
  ui.animate();
}

void draw_crosshair(const PlotCanvas& canvas, Vec centre) {
  for (const auto& [colour, width] :
       {std::pair(canvas.theme.page, 5.0F), std::pair(canvas.theme.text, 2.0F)}) {
    for (const Vec way : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
      canvas.painter.line(centre + way * 6, centre + way * 17, colour, width);
    }
  }
}

} // namespace

void ToolChoice::pick_class(std::size_t picked) {
  style = picked;
  if (tool != PlotTool::spray && tool != PlotTool::relabel) {
    tool = PlotTool::point;
  }
}

const ClassInfo& ToolChoice::chosen_class(const Scene& scene) const {
  static const ClassInfo none;
  const std::vector<ClassInfo>& classes = scene.data.classes;
  const auto found = std::ranges::find(classes, style, &ClassInfo::style);
  return found != classes.end() ? *found : classes.empty() ? none : classes.front();
}

double ToolChoice::chosen_value(const Fitted& fitted) const {
  if (value) {
    return *value;
  }
  const auto [low, high] = colour_range(fitted);
  return round_to_resolution((low + high) / 2, (high - low) / 10);
}

void zoom_plot(Ui& ui, Rect plot, double factor) {
  ui.send(SetView{moved_view(ui.scene(), to_box(plot), {}, factor, to_point(plot.centre()))});
}

const PlotGesture* PlotInput::gesture() const {
  return pressed_ ? &*pressed_ : keys_.carrying() ? &*keys_.carrying() : nullptr;
}

void PlotInput::handle(Ui& ui, const AreaState& state, std::span<const PanePlace> places,
                       ToolChoice& choice) {
  if (!is_busy()) {
    plot_ = plot_under(places, state.hover.value_or(pointer_)).value_or(places.front().plot);
  }
  hand_ = hand_of(ui, choice);
  for (const Input& input : state.inputs) {
    if (input.kind == Input::Kind::key) {
      take_key(ui, input, choice);
      hand_ = hand_of(ui, choice);
    } else {
      take_pointer(ui, input, places);
    }
  }
  if (!state.focused) {
    keys_.drop();
    keys_in_use_ = false;
  }
  ui.workspace.refresh(ui.budget);
  look_around(ui, state, places);
}

std::optional<std::size_t> PlotInput::neighbour_under(const Ui& ui, Point screen,
                                                      double reach) const {
  const Fitted& fitted = ui.workspace.fitted();
  // Compared panes each have neighbours of their own.
  const bool picks = hand_.brush_radius() == 0 && fitted.scene.settings.compare == Compare::off;
  return picks ? neighbour_at(fitted, viewport_of(fitted.scene, to_box(plot_)), screen, reach)
               : std::nullopt;
}

void PlotInput::let_go() {
  pick_.reset();
  keys_.drop();
  if (pressed_) {
    pressed_->cancel();
    pressed_.reset();
  }
  followed_.reset();
}

void PlotInput::take_pointer(Ui& ui, const Input& input, std::span<const PanePlace> places) {
  pointer_ = input.at;
  keys_in_use_ = false;
  const bool moves = input.kind == Input::Kind::drag || input.kind == Input::Kind::release;
  if (pick_ && moves && length_between(pick_->at, to_point(input.at)) > pick_->hand.slack) {
    pressed_.emplace(ui.workspace, to_box(plot_), pick_->hand, pick_->at);
    pick_.reset();
  }
  if (input.kind == Input::Kind::zoom && is_offered(PlotTool::pan, ui.scene())) {
    const Rect plot = plot_under(places, input.at).value_or(plot_);
    ui.send(SetView{moved_view(ui.scene(), to_box(plot), to_point(input.shift), input.scale,
                               to_point(input.at))});
  } else if (const auto plot = plot_under(places, input.at);
             input.kind == Input::Kind::press && plot) {
    let_go();
    plot_ = *plot;
    const Hand hand = input.touch ? for_finger(hand_) : hand_;
    if (const auto rank = neighbour_under(ui, to_point(input.at), hand.reach)) {
      pick_ = {*rank, hand, to_point(input.at)};
    } else {
      pressed_.emplace(ui.workspace, to_box(plot_), hand, to_point(input.at));
    }
  } else if (input.kind == Input::Kind::release && pick_) {
    toggle_worked(ui, pick_->rank);
    pick_.reset();
  } else if (input.kind == Input::Kind::drag && pressed_) {
    pressed_->move(to_point(input.at));
  } else if (input.kind == Input::Kind::release && pressed_) {
    pressed_->move(to_point(input.at));
    say(ui, pressed_->finish());
    pressed_.reset();
  } else if (input.kind == Input::Kind::cancel) {
    let_go();
  }
}

void PlotInput::take_key(Ui& ui, const Input& input, ToolChoice& choice) {
  const std::string& key = input.text;
  const std::vector<ClassInfo>& classes = ui.scene().data.classes;
  const char character = key.size() == 1 ? key[0] : '\0';
  if (pressed_ || key == "Shift") {
    return;
  }
  keys_in_use_ = true;
  // With Add, Enter on a point picks it up.
  const bool picks = key == "Enter" && hand_.tool != PlotTool::point && !is_carrying();
  const Viewport viewport = viewport_of(ui.scene(), to_box(plot_));
  const auto rank =
      picks ? neighbour_under(ui, viewport.to_screen(keys_.position(viewport)), hand_.reach)
            : std::nullopt;
  if (character == '+' || character == '=' || character == '-') {
    zoom_plot(ui, plot_, character == '-' ? 1 / zoom_step : zoom_step);
  } else if (character == '0') {
    ui.send(FitView{});
  } else if (const auto number = static_cast<std::size_t>(character - '1');
             character >= '1' && character <= '9' && number < classes.size()) {
    choice.pick_class(classes[number].style);
    ui.announce(tr("New points are {class}.", label_text(classes[number].label)));
  } else if (rank) {
    toggle_worked(ui, *rank);
  } else {
    say(ui, keys_.press(ui.workspace, to_box(plot_), hand_, key, input.shift_key));
  }
}

void PlotInput::look_around(Ui& ui, const AreaState& state, std::span<const PanePlace> places) {
  const Fitted& fitted = ui.workspace.fitted();
  const Viewport viewport = viewport_of(fitted.scene, to_box(plot_));
  std::optional<Vec> pointer = pressed_ ? std::optional(pointer_) : state.hover;
  if (!pressed_ && pointer && !plot_under(places, *pointer)) {
    pointer.reset();
  }
  const bool by_keys = state.focus_visible && (keys_in_use_ || !pointer);
  key_cursor_ = by_keys ? std::optional(keys_.position(viewport)) : std::nullopt;
  const std::optional<Point> at = by_keys   ? key_cursor_
                                  : pointer ? std::optional(viewport.to_plot(to_point(*pointer)))
                                            : std::nullopt;

  brush_ = hand_.brush_radius() > 0 ? at : std::nullopt;
  followed_ = is_busy() || brush_ ? std::nullopt : at;
  ringed_ = is_busy() ? gesture()->held_point() : std::nullopt;
  if (is_busy()) {
    cursor_ = ringed_ || gesture()->is_panning() || gesture()->holds_pin() ? "grabbing" : cursor_;
    return;
  }
  bool on_pin = false;
  if (followed_) {
    const Point screen = viewport.to_screen(*at);
    const auto pin = pin_on_screen(fitted.scene, viewport, screen);
    on_pin = pin && is_offered(PlotTool::probe, fitted.scene) &&
             length_between(*pin, screen) <= hand_.reach;
    const auto example = hand_.tool == PlotTool::point && !on_pin
                             ? example_at(fitted, viewport, screen, hand_.reach)
                             : std::nullopt;
    ringed_ = example ? std::optional(fitted.plane.position_of(*fitted.examples, *example))
                      : std::nullopt;
  }
  const bool pans = hand_.tool == PlotTool::pan && is_offered(PlotTool::pan, fitted.scene);
  cursor_ = ringed_ || on_pin || pans ? "grab" : "crosshair";
}

void PlotInput::draw(const PlotCanvas& canvas, const Fitted& fitted) const {
  canvas.painter.push_clip(canvas.rect());
  if (brush_) {
    const auto radius = static_cast<float>(hand_.brush_radius());
    canvas.painter.fill_circle(canvas.place(*brush_), radius, canvas.theme.text.faded(0.07F));
    canvas.painter.stroke_circle(canvas.place(*brush_), radius, canvas.theme.muted, 1.2F);
  }
  if (ringed_) {
    const float radius = marker_radius(fitted.examples->y.size(), canvas.viewport.area);
    canvas.painter.stroke_circle(canvas.place(*ringed_), radius + 5, canvas.theme.text, 1.8F);
  }
  if (key_cursor_) {
    draw_crosshair(canvas, canvas.place(*key_cursor_));
  }
  canvas.painter.pop_clip();
}

} // namespace knn::inline ui

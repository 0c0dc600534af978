// The 3-D view on the stage: three features in a cube that a drag or the arrow keys turn.
#include "analysis/feature_label.hpp"
#include "analysis/fold_fit.hpp"
#include "base/sorting.hpp"
#include "data/columns.hpp"
#include "plot/description.hpp"
#include "plot/key_cursor.hpp"
#include "ui/kit/area.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/clip.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/cube/cube_frame.hpp"
#include "ui/views/picture_words.hpp"
#include "ui/views/pinned_example.hpp"
#include "ui/views/plot/probe_marks.hpp"
#include "ui/views/view.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr double degrees_a_pixel = 0.5;
constexpr float pixels_a_key = 20;
/// A press that moves less is a click.
constexpr float least_drag = 5;
/// More lines to neighbours would be a solid blot.
constexpr std::size_t most_lines = 100;

struct Mark {
  std::size_t example = 0;
  Vec at;
  double distance = 0;
};

/// One list for each side. Picking a feature that another side has swaps the two.
void draw_side_choices(Ui& ui, Rect row) {
  const Scene scene = ui.scene();
  const std::array<std::size_t, 3> columns = cube_columns(scene);
  const std::vector<std::size_t>& features = scene.data.features;
  std::vector<Item> names;
  names.reserve(features.size());
  for (const std::size_t column : features) {
    names.push_back({scene.data.table.columns[column].name});
  }
  const std::array labels{tr("Across"), tr("Upwards"), tr("Depth")};
  const float width = std::min((row.width + gap) / 3, 230.0F);
  for (std::size_t side = 0; side < labels.size(); ++side) {
    const auto current = std::ranges::find(features, columns.at(side)) - features.begin();
    const auto picked = dropdown(ui, labels.at(side), names, static_cast<std::size_t>(current),
                                 {.help = labels.at(side),
                                  .disabled = lock_reason(ui, page_part.axes),
                                  .at = row.cut_left(width).cut_left(width - gap)});
    if (picked) {
      std::array next = columns;
      std::ranges::replace(next, features[*picked], columns.at(side));
      next.at(side) = features[*picked];
      ui.send(SetAxes{next[0], next[1]});
      ui.set(setting_key.depth_axis, static_cast<double>(next[2]));
    }
  }
}

void turn_by(Ui& ui, Vec pixels) {
  const Settings& settings = ui.scene().settings;
  const double turn = std::remainder(settings.turn - pixels.x * degrees_a_pixel, 360);
  const double tilt = std::clamp(settings.tilt + pixels.y * degrees_a_pixel, -90.0, 90.0);
  // Half degrees keep a link short.
  ui.set(setting_key.turn, std::round(turn * 2) / 2);
  ui.set(setting_key.tilt, std::round(tilt * 2) / 2);
}

std::optional<std::size_t> example_near(std::span<const Mark> marks, Vec at, float reach) {
  std::optional<std::size_t> nearest;
  for (const Mark& mark : marks) {
    if (const float length = std::hypot(mark.at.x - at.x, mark.at.y - at.y); length <= reach) {
      reach = length;
      nearest = mark.example;
    }
  }
  return nearest;
}

class CubeView : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {900, 640}; }
  std::string title(const Ui& /*ui*/) const override { return tr("Three features"); }
  void point_at(std::optional<std::size_t> example) override { pointed_ = example; }

private:
  void handle_input(Ui& ui, const Fitted& fitted, Rect rect, const std::string& description);
  void draw_points(Ui& ui, const Fitted& fitted, const CubeFrame& frame, Rect rect);

  std::shared_ptr<LiveFold> fold_ = shared_state<LiveFold>();
  Live<std::pair<std::shared_ptr<const Examples>, std::vector<std::size_t>>, Spreads> spreads_;
  PinnedExample pinned_;
  std::optional<std::size_t> pointed_;
  /// As the screen last showed them, the furthest first.
  std::vector<Mark> marks_;
  /// How far the pointer has moved since it went down. Nothing while it is up.
  std::optional<float> moved_;
};

void CubeView::handle_input(Ui& ui, const Fitted& fitted, Rect rect,
                            const std::string& description) {
  using Kind = Input::Kind;
  const AreaState state =
      area(ui, tr("3-D"), rect, {description, moved_ ? "grabbing" : "grab", true});
  const std::size_t count = fitted.examples->y.size();
  for (const Input& input : state.inputs) {
    if (input.kind == Kind::press) {
      moved_ = 0;
    } else if (input.kind == Kind::drag && moved_) {
      *moved_ += std::hypot(input.shift.x, input.shift.y);
      if (*moved_ >= least_drag) {
        turn_by(ui, input.shift);
      }
    } else if (input.kind == Kind::release || input.kind == Kind::cancel) {
      if (input.kind == Kind::release && moved_ < least_drag) {
        const auto near = example_near(marks_, input.at, ui.touch ? 30 : 16);
        pinned_.pick(ui, fitted, near < count ? near : std::nullopt);
      }
      moved_.reset();
    } else if (const auto way = arrow_direction(input.text)) {
      turn_by(ui, to_vec(*way) * pixels_a_key);
    } else if (input.kind == Kind::key && input.text == "Enter") {
      pinned_.pick(ui, fitted, pinned_.example() ? (*pinned_.example() + 1) % count : 0);
    }
  }
  if (moved_ >= least_drag) {
    ui.gesture(true);
  } else if (state.hover) {
    pointed_ = example_near(marks_, *state.hover, 16);
  }
}

void CubeView::draw_points(Ui& ui, const Fitted& fitted, const CubeFrame& frame, Rect rect) {
  const Examples& examples = *fitted.examples;
  const auto point_of = [&](std::size_t example) { return frame.point_of(examples, example); };
  std::vector<Mark> marks;
  std::vector<bool> hollow(examples.y.size());
  for (const auto* side : {&examples.train, &examples.test}) {
    const std::size_t most = side->size() * most_single_markers / examples.y.size() + 1;
    for (const std::size_t place : spread_sample(side->size(), most)) {
      const std::size_t example = (*side)[place];
      hollow[example] = side == &examples.test;
      marks.push_back(
          {example, frame.place(point_of(example)), frame.camera.distance(point_of(example))});
    }
  }
  sort_by(marks, [](const Mark& mark) { return -mark.distance; });

  const PlotCanvas canvas{ui.painter, ui.theme, {}};
  const Markers markers(fitted, ui.theme, to_box(rect));
  const float radius = marker_radius(marks.size(), to_box(rect)) * 0.9F;
  for (const Mark& mark : marks) {
    // Nearer points are larger, which is the only cue to depth while the cube is still.
    markers.draw(canvas, mark.at, radius * static_cast<float>(1 - 0.3 * mark.distance),
                 examples.y[mark.example], hollow[mark.example]);
  }
  if (!ui.for_file) {
    marks_ = std::move(marks);
  }
  if (pointed_ && *pointed_ < examples.y.size()) {
    ui.painter.stroke_circle(frame.place(point_of(*pointed_)), radius + 5.5F, ui.theme.accent,
                             2.5F);
  }
  const Explanation* why = pinned_.why();
  if (why == nullptr) {
    return;
  }
  const CubePoint probe = frame.point_of(why->query);
  const Vec pin = frame.place(probe);
  const Vec foot = frame.place({probe[0], frame.camera.far_end(1), probe[2]});
  ui.painter.line(pin, foot, ui.theme.accent, 1.5F);
  ui.painter.fill_circle(foot, 3, ui.theme.accent);
  const std::size_t shown = fitted.scene.hides(page_part.neighbours) ? 0 : why->neighbours.size();
  for (const std::size_t rank : spread_sample(shown, most_lines)) {
    const ExplainedNeighbour& neighbour = why->neighbours[rank];
    const Vec at = frame.place(point_of(neighbour.example));
    ui.painter.line(pin, at, ui.theme.text.faded(0.8F), 1.3F);
    markers.draw(canvas, at, radius + 1, neighbour.target);
    markers.outline(canvas, at, radius + 1, neighbour.target);
  }
  draw_question_mark(ui.painter, ui.theme, pin, 9);
}

void CubeView::draw_in(Ui& ui, Rect rect) {
  const FoldFit shown = fold_->show(ui.workspace, ui.budget);
  const Fitted& fitted = shown.fitted;
  // The fit may still be of the table before.
  if (!fitted.model || fitted.scene.data.features.size() < 3) {
    paragraph(ui, fitted.examples->y.empty() ? tr("There are no points.") : "", Tone::muted);
    return;
  }
  const Examples& examples = *fitted.examples;
  if (!ui.for_file && ui.scene().data.features.size() > 2) {
    draw_side_choices(ui, rect.cut_top(ui.control_height()));
    rect.cut_top(gap / 2);
  }
  std::vector<std::size_t> features;
  std::vector<std::string> names;
  for (const std::size_t column : cube_columns(fitted.scene)) {
    names.push_back(feature_label(fitted, features.emplace_back(axis_feature(examples, column))));
  }
  const auto spreads = spreads_.show(
      ui.workspace, tr("Drawing the points"), {fitted.examples, features},
      [all = fitted.examples, features] { return spreads_of(all, features); }, ui.budget);
  pinned_.update(ui, fitted);

  const bool pinned = pinned_.why() != nullptr;
  const std::size_t lines = rect.width < 560 ? 2 : 1;
  draw_caption(ui, rect,
               sentences({pinned || ui.for_file ? "" : tr("Drag to turn."),
                          pinned_.words(ui, fitted, true)}),
               pinned ? ui.theme.text : ui.theme.muted, ui.for_file ? 0 : lines, 2);
  const std::string hollow =
      shown.fold > 0 ? test_caption(fitted, shown.fold) : tr("Hollow: test points.");
  draw_caption(
      ui, rect,
      sentences({examples.y.size() > most_single_markers ? tr("A sample of the points.") : "",
                 examples.features.size() > 3 ? tr("Distances use all features.") : "",
                 examples.test.empty() || lines > 1 ? "" : hollow}),
      ui.theme.text, 0, 2);
  draw_class_key(ui, rect, examples);
  if (!spreads || !spreads_.current() || rect.height < 60) {
    return;
  }
  if (!ui.for_file) {
    handle_input(ui, fitted, rect,
                 tr("Across is {across}, upwards {upwards}, and in depth {depth}. The arrow keys "
                    "turn the view, and Enter picks the next point.",
                    names[0], names[1], names[2]));
  }
  const Settings& settings = ui.scene().settings;
  const CubeFrame frame({settings.turn, settings.tilt}, spreads->features, rect);
  const Clip clip(ui.painter, rect);
  frame.draw(ui, fitted);
  draw_points(ui, fitted, frame, rect);
}

const StageRegistration registration(stage_view.three_d, make_view<CubeView>);

} // namespace
} // namespace knn::inline ui

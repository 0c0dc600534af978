// The model's features two by two, with each one's histogram on the diagonal.
#include "analysis/feature_label.hpp"
#include "analysis/feature_spread.hpp"
#include "analysis/live.hpp"
#include "data/columns.hpp"
#include "plot/description.hpp"
#include "scene/data_views.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/picture_words.hpp"
#include "ui/views/plot/probe_marks.hpp"
#include "ui/views/view.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

constexpr Vec least_cell{84, 70};
constexpr std::size_t most_shown = 6;
/// In all the cells together.
constexpr std::size_t most_dots = 12'000;
constexpr float tick_room = 56;

/// What all the cells of one frame share.
struct Cells {
  Ui& ui;
  const Fitted& fitted;
  std::vector<std::size_t> sample;
  std::optional<std::size_t> pointed;

  void draw_dots(Rect rect, const FeatureSpread& across, const FeatureSpread& upwards) const;
  void draw_histograms(Rect rect, const FeatureSpread& spread) const;
  void draw_cell(Rect rect, const FeatureSpread& across, const FeatureSpread& upwards) const;
  /// Below `cell`, or with `upwards` to its left.
  void draw_axis(Rect cell, const FeatureSpread& spread, bool upwards) const;
};

void Cells::draw_dots(Rect rect, const FeatureSpread& across, const FeatureSpread& upwards) const {
  const Examples& examples = *fitted.examples;
  const auto place = [&](double x, double y) {
    return Vec{rect.x + static_cast<float>(across.place(x)) * rect.width,
               rect.bottom() - static_cast<float>(upwards.place(y)) * rect.height};
  };
  const auto place_of = [&](std::size_t example) {
    return place(examples.x(example, across.feature), examples.x(example, upwards.feature));
  };
  const Markers markers(fitted, ui.theme, to_box(rect));
  const float radius = std::clamp(std::min(rect.width, rect.height) / 55, 1.6F, 4.0F);
  for (const std::size_t example : sample) {
    // Shapes cannot be told apart in the smallest cells.
    if (radius < 2.2F) {
      ui.painter.fill_circle(place_of(example), radius,
                             to_colour(markers.dot(examples.y[example], false).fill));
    } else {
      markers.draw({ui.painter, ui.theme, {}}, place_of(example), radius, examples.y[example]);
    }
  }
  if (pointed && *pointed < examples.y.size()) {
    ui.painter.stroke_circle(place_of(*pointed), radius + 4, ui.theme.text, 2);
  }
  if (const Scene& scene = fitted.scene; scene.probe && !scene.hides(page_part.probe)) {
    const std::vector<double> query = fitted.plane.query_at(*scene.probe);
    if (const Vec pin = place(query[across.feature], query[upwards.feature]); rect.contains(pin)) {
      draw_question_mark(ui.painter, ui.theme, pin, 7);
    }
  }
}

void Cells::draw_histograms(Rect rect, const FeatureSpread& spread) const {
  const Examples& examples = *fitted.examples;
  std::uint32_t tallest = 1;
  for (const auto& counts : spread.histograms) {
    tallest = std::max(tallest, std::ranges::max(counts));
  }
  const float width = rect.width / FeatureSpread::bins;
  for (std::size_t group = 0; group < spread.histograms.size(); ++group) {
    const Colour colour = examples.task == Task::classification
                              ? class_colour(ui.theme, examples.classes[group].style)
                              : ui.theme.accent;
    Vec before{rect.x, rect.bottom()};
    for (const std::uint32_t count : spread.histograms[group]) {
      const float height =
          0.92F * rect.height * static_cast<float>(count) / static_cast<float>(tallest);
      const Vec corner{before.x, rect.bottom() - height};
      ui.painter.line(before, corner, colour, 1.5F);
      before = corner + Vec{width, 0};
      if (count > 0) {
        ui.painter.fill_rect({corner.x, corner.y, width, height}, colour.faded(0.3F), 0);
        ui.painter.line(corner, before, colour, 1.5F);
      }
    }
  }
}

void Cells::draw_cell(Rect rect, const FeatureSpread& across, const FeatureSpread& upwards) const {
  const std::vector<Feature>& features = fitted.examples->features;
  if (across.feature == upwards.feature) {
    ui.painter.fill_rect(rect, ui.theme.sunken.faded(0.5F), 0);
    draw_histograms(rect, across);
    spoken_picture(ui, tr("Histogram of {feature}", features[across.feature].name), rect);
    return;
  }
  const std::array axes{features[across.feature].column, features[upwards.feature].column};
  const std::string name = tr("{upwards} against {across}", features[upwards.feature].name,
                              features[across.feature].name);
  if (!ui.for_file &&
      button(ui, name,
             {.help = name,
              .disabled = lock_reason(ui, page_part.axes),
              .at = rect,
              .look = Look::quiet,
              .face = [](Rect, Colour) {}}) &&
      ui.send(SetAxes{axes[0], axes[1]}) && !is_staged(ui.scene(), stage_view.plot) &&
      can_switch_views(ui.scene())) {
    ui.set(setting_key.stage, stage_showing(ui.scene(), stage_view.plot));
  }
  const bool is_plot = !ui.for_file && axes == fitted.scene.data.axes;
  ui.painter.stroke_rect(rect, is_plot ? ui.theme.accent : ui.theme.outline, 0, is_plot ? 2 : 1);
  draw_dots(rect, across, upwards);
}

void Cells::draw_axis(Rect cell, const FeatureSpread& spread, bool upwards) const {
  const float length = upwards ? cell.height : cell.width;
  const auto most = static_cast<std::size_t>(std::max(length / (upwards ? 30 : 44), 3.0F));
  float taken = -gap;
  for (const Tick& tick : feature_ticks(fitted, spread.feature, spread.low, spread.high, most)) {
    const float along = static_cast<float>(spread.place(tick.value)) * length;
    const Vec at =
        upwards ? Vec{cell.x, cell.bottom() - along} : Vec{cell.x + along, cell.bottom()};
    ui.painter.line(at, at + (upwards ? Vec{-4, 0} : Vec{0, 4}), ui.theme.outline);
    // A label stays within its own cell, and clear of the one before.
    const float size = std::min(upwards ? text_size : text_width(tick.label), length);
    const float start = std::clamp(along - size / 2, 0.0F, length - size);
    if (start >= taken + 4) {
      taken = start + size;
      ui.painter.text(upwards ? Vec{at.x - 6, cell.bottom() - start - size / 2}
                              : Vec{cell.x + start, at.y + 13},
                      tick.label,
                      {.colour = ui.theme.muted,
                       .align = upwards ? Align::right : Align::left,
                       .max_width = upwards ? tick_room - 4 : length});
    }
  }
  ui.painter.text(
      upwards ? Vec{cell.x - tick_room - line_height / 2 - 2, cell.centre().y}
              : Vec{cell.centre().x, cell.bottom() + 1.5F * line_height},
      feature_label(fitted, spread.feature),
      {.colour = ui.theme.text, .align = Align::centre, .upwards = upwards, .max_width = length});
}

class PairsView : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {900, 640}; }
  void point_at(std::optional<std::size_t> example) override { pointed_ = example; }

private:
  void draw_paging(Ui& ui, Rect row, const Dataset& data, std::size_t shown);

  Live<std::pair<std::shared_ptr<const Examples>, std::vector<std::size_t>>, Spreads> spreads_;
  std::optional<std::size_t> pointed_;
  /// Among the features: where the columns and the rows start, when not all of them fit.
  std::array<std::size_t, 2> first_{};
  std::vector<std::size_t> paged_;
  /// How many each way the screen last showed, which a file shows again.
  std::size_t shown_ = 0;
};

void PairsView::draw_paging(Ui& ui, Rect row, const Dataset& data, std::size_t shown) {
  const std::array labels{tr("Across from"), tr("Down from")};
  const float width = std::min((row.width + gap) / 2, 300.0F);
  for (std::size_t way = 0; way < labels.size(); ++way) {
    std::vector<Item> names;
    for (std::size_t first = 0; first + shown <= data.features.size(); ++first) {
      const std::string& name = data.table.columns[data.features[first]].name;
      names.push_back(
          {way == 0 ? tr("Across from {feature}", name) : tr("Down from {feature}", name)});
    }
    first_.at(way) = dropdown(ui, labels.at(way), names, first_.at(way),
                              {.help = tr("Moves through the matrix."),
                               .at = row.cut_left(width).cut_left(width - gap)})
                         .value_or(first_.at(way));
  }
}

void PairsView::draw_in(Ui& ui, Rect rect) {
  // A copy, because a cell's command may replace the workspace's.
  const Fitted fitted = ui.workspace.fitted();
  const Examples& examples = *fitted.examples;
  const std::vector<std::size_t>& columns = fitted.scene.data.features;
  if (examples.y.empty()) {
    paragraph(ui, tr("Add some points, and this shows each pair of features."), Tone::muted);
    return;
  }
  if (std::exchange(paged_, columns) != columns) {
    first_ = {};
  }
  const Rect paging = Rect(rect).cut_top(ui.control_height());
  const float fitting = std::min((rect.width - tick_room - line_height) / least_cell.x,
                                 (rect.height - paging.height - 4 * line_height) / least_cell.y);
  if (!ui.for_file || shown_ == 0) {
    shown_ = std::min(static_cast<std::size_t>(std::max(fitting, 2.0F)), most_shown);
  }
  const std::size_t shown = std::min(shown_, columns.size());
  for (std::size_t& first : first_) {
    first = std::min(first, columns.size() - shown);
  }
  if (shown < columns.size() && !ui.for_file) {
    draw_paging(ui, paging, fitted.scene.data, shown);
    rect.cut_top(paging.height + gap / 2);
  }
  std::vector<std::size_t> features;
  for (const std::size_t first : first_) {
    for (const std::size_t column : std::span(columns).subspan(first, shown)) {
      features.push_back(axis_feature(examples, column));
    }
  }
  const auto spreads = spreads_.show(
      ui.workspace, tr("Drawing the points"), {fitted.examples, features},
      [all = fitted.examples, features] { return spreads_of(all, features); }, ui.budget);
  const Cells cells{
      ui, fitted,
      spread_sample(examples.y.size(), std::min(most_dots / (shown * shown), most_single_markers)),
      pointed_};
  draw_class_key(ui, rect, examples);
  if (cells.sample.size() < examples.y.size()) {
    draw_caption(ui, rect, tr("A sample of the points."), ui.theme.text, 0, 1);
  }
  if (!spreads || !spreads_.current()) {
    return;
  }
  rect.cut_left(tick_room + line_height);
  rect.cut_bottom(2 * line_height - 4);
  const Vec step =
      Vec{rect.width, std::min(rect.height, rect.width * 1.2F)} * (1 / static_cast<float>(shown));
  const Group group(ui, tr("Pairs of axes"));
  for (std::size_t index = 0; index < shown * shown && std::min(step.x, step.y) > 24; ++index) {
    const std::size_t right = index % shown;
    const std::size_t down = index / shown;
    const Rect cell{std::round(rect.x + step.x * static_cast<float>(right)),
                    std::round(rect.y + step.y * static_cast<float>(down)), std::floor(step.x) - 5,
                    std::floor(step.y) - 5};
    const FeatureSpread& across = spreads->features[right];
    const FeatureSpread& upwards = spreads->features[shown + down];
    cells.draw_cell(cell, across, upwards);
    if (right == 0) {
      cells.draw_axis(cell, upwards, true);
    }
    if (down + 1 == shown) {
      cells.draw_axis(cell, across, false);
    }
  }
}

const StageRegistration registration(stage_view.pairs, make_view<PairsView>);

} // namespace
} // namespace knn::inline ui

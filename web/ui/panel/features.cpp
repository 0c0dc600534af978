// Each control takes the scene by value, because its own command replaces the session's.
#include "ui/panel/features.hpp"

#include "scene/edits/cells.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/panel/column_controls.hpp"

#include <cmath>
#include <numeric>

namespace knn::inline ui {
namespace {

using Columns = std::vector<std::size_t>;

std::size_t position_in(const Columns& columns, std::size_t column) {
  return static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
}

Columns all_but_target(const Dataset& data) {
  Columns columns(data.table.columns.size());
  std::iota(columns.begin(), columns.end(), 0);
  std::erase(columns, data.target);
  return columns;
}

void axis_menus(Ui& ui, const Scene scene) {
  const Dataset& data = scene.data;
  const Columns columns = scene.locks(page_part.features) ? data.features : all_but_target(data);
  std::vector<Item> names;
  for (const std::size_t column : columns) {
    names.push_back({data.table.columns[column].name});
  }
  const bool single = data.features.size() == 1;
  for (std::size_t axis = 0; axis < (single ? 1U : 2U); ++axis) {
    const ControlOptions options{.help = axis == 0 ? tr("The feature along the bottom of the plot.")
                                                   : tr("The feature up the side of the plot."),
                                 .disabled = lock_reason(ui, page_part.axes)};
    const auto place = dropdown(ui, axis == 0 ? tr("Across") : tr("Upwards"), names,
                                position_in(columns, data.axes.at(axis)), options);
    if (!place) {
      continue;
    }
    const std::size_t picked = columns[*place];
    auto axes = data.axes;
    axes.at(1 - axis) = single                        ? picked
                        : picked == axes.at(1 - axis) ? axes.at(axis)
                                                      : axes.at(1 - axis);
    axes.at(axis) = picked;
    // A model of just the plotted features stays one: the new feature replaces the old.
    ui.gesture(false);
    if (data.features.size() <= 2 && position_in(data.features, picked) == data.features.size()) {
      const auto [first, last] = std::minmax(axes[0], axes[1]);
      ui.send(ChooseColumns{scene.settings.task, data.target,
                            first == last ? Columns{first} : Columns{first, last}});
    }
    ui.send(SetAxes{axes[0], axes[1]});
  }
}

void feature_ticks(Ui& ui, const Scene scene) {
  const Dataset& data = scene.data;
  const Group list(ui, tr("Features in the model"));
  paragraph(ui, tr("The model measures distance on:"), Tone::muted);
  const Columns columns = all_but_target(data);
  for (const std::size_t column : page_of(ui, list, columns)) {
    const bool used = position_in(data.features, column) < data.features.size();
    const std::string disabled = used && data.features.size() == 1
                                     ? tr("The model needs at least one feature.")
                                     : lock_reason(ui, page_part.features);
    if (checkbox(ui, data.table.columns[column].name, used, {.disabled = disabled})) {
      Columns features = data.features;
      if (std::erase(features, column) == 0) {
        features.insert(
            std::ranges::find_if(features, [&](std::size_t other) { return other > column; }),
            column);
      }
      ui.send(ChooseColumns{scene.settings.task, data.target, std::move(features)});
    }
    space(-gap);
  }
  space();
}

/// From a sample of the cells, which is enough for a slider whose value can also be typed.
Slider slider_over(const Column& column) {
  Slider slider{.low = std::numeric_limits<double>::infinity(),
                .high = -std::numeric_limits<double>::infinity()};
  for (std::size_t row = 0; row < column.cells.size(); row += column.cells.size() / 2000 + 1) {
    slider.low = std::fmin(slider.low, column.cells[row]);
    slider.high = std::fmax(slider.high, column.cells[row]);
  }
  return slider.low <= slider.high ? slider : Slider{};
}

void slice_values(Ui& ui, const Scene scene) {
  const Dataset& data = scene.data;
  Columns columns = data.features;
  std::erase_if(columns, [&](std::size_t column) {
    return column == data.axes[0] || column == data.axes[1];
  });
  if (columns.empty()) {
    return;
  }
  const Group list(ui, tr("Slice"));
  paragraph(ui, tr("The plot is a slice, with the other features held at:"), Tone::muted);
  for (const std::size_t column : page_of(ui, list, columns)) {
    const Column& cells = data.table.columns[column];
    const double held = data.slice[column];
    Slider track = slider_over(cells);
    track.disabled = lock_reason(ui, page_part.probe);
    track.entry.in_percent = is_in_percent(scene, column);
    if (const auto cell = cells.kind == ColumnKind::text
                              ? level_dropdown(ui, cells, held, track.disabled)
                              : slider(ui, cells.name, held, track)) {
      ui.send(SetSlice{column, *cell});
    }
  }
}

} // namespace

bool has_feature_choices(const Scene& scene) {
  const std::size_t columns = scene.data.table.columns.size();
  const bool all_plotted = columns <= 3 && scene.data.features.size() + 1 == columns;
  return !all_plotted && !(scene.hides(page_part.features) && scene.hides(page_part.axes));
}

void feature_choices(Ui& ui) {
  if (!ui.scene().hides(page_part.axes)) {
    axis_menus(ui, ui.scene());
  }
  if (!ui.scene().hides(page_part.features)) {
    feature_ticks(ui, ui.scene());
  }
  if (!ui.scene().hides(page_part.axes)) {
    slice_values(ui, ui.scene());
  }
}

void feature_weights(Ui& ui) {
  const Scene scene = ui.scene();
  const Setting& row = setting(setting_key.feature_weights);
  const Group list(ui, tr(row.label));
  const Slider track{.low = row.slider.low,
                     .high = row.slider.high,
                     .help = tr(row.help),
                     .disabled = lock_reason(ui, row)};
  for (const std::size_t column : page_of(ui, list, scene.data.features)) {
    const std::size_t feature = position_in(scene.data.features, column);
    const std::string label = tr("Weight of {feature}", scene.data.table.columns[column].name);
    if (const auto weight =
            slider(ui, label, scene.settings.model.feature_weights[feature], track)) {
      std::vector<double> weights = scene.settings.model.feature_weights;
      weights[feature] = *weight;
      ui.set(row, std::move(weights));
    }
  }
}

} // namespace knn::inline ui

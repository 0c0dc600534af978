#include "ui/views/scores/confusion_matrix.hpp"

#include "analysis/images/gallery.hpp"
#include "analysis/score_words.hpp"
#include "data/columns.hpp"
#include "scene/data_views.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/scores/scores_details.hpp"

#include <cmath>

namespace knn::inline ui {
namespace {

/// Headed by names where they fit, and otherwise by the markers that the rows explain.
std::vector<GridColumn> matrix_columns(const Assessment& result) {
  constexpr float padding = 13;
  std::vector<GridColumn> columns = {{tr_in("the real class", "True")}};
  float names = 0;
  float first = text_width(columns[0].name, true) + padding;
  for (const std::size_t position : result.classes.present) {
    const GridCell head = class_cell(result, position);
    columns.push_back({head.text, Align::centre});
    names += text_width(head.text, true) + padding;
    first = std::max(first, text_width(head.text) + 20 + padding);
  }
  const bool short_names = names < 36.0F * static_cast<float>(columns.size() - 1);
  if (first + names > column_width() && !short_names) {
    for (std::size_t column = 1; column < columns.size(); ++column) {
      columns[column].marker = class_cell(result, result.classes.present[column - 1]).marker;
      columns[column].marker_only = true;
    }
  }
  return columns;
}

/// The classes that a cell of the table stands for. The first column holds their names.
std::optional<CellAt> classes_at(const ClassReport& report, std::optional<CellAt> at) {
  if (!at || at->column == 0) {
    return std::nullopt;
  }
  return CellAt{report.present[at->row], report.present[at->column - 1]};
}

std::optional<CellAt> classes_of(const Assessment& result, std::size_t example) {
  const auto at = static_cast<std::size_t>(std::ranges::find(result.examples, example) -
                                           result.examples.begin());
  if (at == result.examples.size()) {
    return std::nullopt;
  }
  return CellAt{static_cast<std::size_t>(result.truth[at]),
                static_cast<std::size_t>(result.predicted[at])};
}

/// Beside a plot or a map, a cell rings its points there instead.
bool opens_gallery(const Scene& scene) {
  const std::optional<StageView> shown = staged_data_view(scene);
  return (is_staged(scene, stage_view.gallery) ||
          (shown.value_or(stage_view.images) == stage_view.images && can_switch_views(scene))) &&
         suits(scene, stage_view.gallery) && !scene.locks(setting_key.gallery_cell);
}

void open_gallery(Ui& ui, std::size_t cell) {
  ui.set(setting_key.gallery_cell, static_cast<double>(cell));
  if (cell > 0 && !is_staged(ui.scene(), stage_view.gallery)) {
    const bool enlarged = is_staged(ui.scene(), stage_view.confusion);
    ui.set(setting_key.stage,
           std::vector{std::string((enlarged ? stage_view.confusion : stage_view.images).key),
                       std::string(stage_view.gallery.key)});
  }
}

void draw_tile(Ui& ui, Rect rect, const GridCell& cell, float type_size, bool outlined) {
  const Rect tile = rect.inset(rect.height > 40 ? 3 : 1);
  const float radius = std::min(corner_radius, tile.height / 6);
  ui.painter.fill_rect(tile, cell.fill.value_or(ui.theme.surface), radius);
  if (outlined) {
    ui.painter.stroke_rect(tile, ui.theme.accent, radius, 3);
  }
  ui.painter.text(tile.centre(), cell.text,
                  {.colour = cell.muted ? ui.theme.muted : ui.theme.text,
                   .align = Align::centre,
                   .bold = !cell.muted,
                   .size = type_size});
}

} // namespace

Grid ConfusionMatrix::table_of(Ui& ui, const Assessment& result) {
  const bool other_rows = data_set_.changed(ui.workspace.fitted().scene);
  const bool restart =
      std::exchange(classes_, result.source->classes) != result.source->classes || other_rows;
  if (restart) {
    picked_.reset();
  }
  if (opens_gallery(ui.scene())) {
    const auto shown = classes_of_cell(result, ui.scene().settings.gallery_cell);
    picked_ = shown && is_staged(ui.scene(), stage_view.gallery)
                  ? std::optional(CellAt{shown->first, shown->second})
                  : std::nullopt;
  }
  const auto cell = [this, &ui, &result](std::size_t row, std::size_t column) -> GridCell {
    const ClassReport& report = result.classes;
    const auto at = classes_at(report, CellAt{row, column});
    if (!at) {
      return class_cell(result, report.present[row]);
    }
    const std::size_t count = report.confusion[at->row][at->column];
    GridCell made{.text = count_text(count), .muted = count == 0, .selected = at == picked_};
    if (count > 0) {
      const auto share =
          static_cast<float>(count) / static_cast<float>(report.classes[at->row].support);
      const Colour hue = at->row == at->column ? ui.theme.good : ui.theme.bad;
      made.fill = mix(ui.theme.surface, hue, 0.14F + 0.2F * share);
      made.bold = at == picked_;
    }
    return made;
  };
  return {.name = tr("Confusion matrix"),
          .columns = matrix_columns(result),
          .rows = result.classes.present.size(),
          .cell = cell,
          .picks = Picks::cells,
          .row_headers = true,
          .restart = restart};
}

void ConfusionMatrix::draw_table(Ui& ui, const Assessment& result, const Grid& table) {
  const GridResult input = grid(ui, table);
  if (const auto pressed = classes_at(result.classes, input.pressed)) {
    picked_ = pressed == picked_ ? std::nullopt : pressed;
    ui.announce(cell_sentence(result, pressed->row, pressed->column));
    ui.animate();
    if (opens_gallery(ui.scene())) {
      open_gallery(ui, picked_ ? gallery_cell(result, picked_->row, picked_->column) : 0);
    }
  }
  const auto hovered = classes_at(result.classes, input.hovered);
  if (const auto at = hovered ? hovered : picked_; at && has_current_positions(ui, result)) {
    ui.highlight(examples_in_cell(result, at->row, at->column));
  }
  // Not for the cell under the pointer: what is below would move as the sentence wraps.
  if (picked_) {
    paragraph(ui, cell_sentence(result, picked_->row, picked_->column));
  } else if (!ui.for_file && opens_gallery(ui.scene())) {
    paragraph(ui, tr("Pick a cell to see its images."), Tone::muted);
  } else if (!ui.for_file && is_staged(ui.scene(), stage_view.plot)) {
    paragraph(ui, tr("Pick a cell to ring its points on the plot."), Tone::muted);
  }
}

void ConfusionMatrix::draw(Ui& ui, const Assessment& result) {
  paragraph(ui, tr("Rows are true, columns predicted."), Tone::muted);
  space(-gap);
  draw_table(ui, result, table_of(ui, result));
}

void ConfusionMatrix::fill(Ui& ui, const Assessment& result, float height,
                           std::optional<std::size_t> pointed) {
  // The word above the columns, their names, and the sentence below.
  constexpr float around_rows = 2 * line_height + 30 + 2 * gap;
  Grid table = table_of(ui, result);
  const auto count = static_cast<float>(table.rows);
  float names = text_width(table.columns[0].name);
  std::size_t largest = 0;
  for (const std::size_t position : result.classes.present) {
    names = std::max(names, text_width(class_cell(result, position).text) + 20);
    largest = std::max(largest, result.classes.classes[position].support);
  }
  names = std::min(std::ceil(names) + 16, column_width() * 0.34F);
  const float widest_count = text_width(count_text(largest), true);
  const float width = std::max(std::floor((column_width() - names - 1) / count), widest_count + 8);
  table.row_height = std::min(std::floor((height - around_rows) / count), std::floor(width * 1.7F));
  table.rows_in_sight = table.rows;
  table.columns[0].width = names;
  for (GridColumn& column : std::span(table.columns).subspan(1)) {
    column.width = width;
  }

  const float fitting = std::min(table.row_height * 0.4F, width * 0.55F / widest_count * text_size);
  const float type_size = std::clamp(std::floor(fitting), text_size, 40.0F);
  const auto marked =
      pointed && has_current_positions(ui, result) ? classes_of(result, *pointed) : std::nullopt;
  table.cell = [&, plain = table.cell](std::size_t row, std::size_t column) {
    const GridCell cell = plain(row, column);
    const auto at = classes_at(result.classes, CellAt{row, column});
    const auto face = [&ui, cell, type_size, outlined = cell.selected || at == marked](Rect rect) {
      draw_tile(ui, rect, cell, type_size, outlined);
    };
    return at ? GridCell{.text = cell.text, .selected = cell.selected, .face = face} : cell;
  };

  Rect above = take(line_height);
  space(-gap);
  above.cut_left(names);
  ui.painter.text(above.centre(), tr("Predicted"),
                  {.colour = ui.theme.muted, .align = Align::centre});
  spoken_text(ui, tr("Rows are true, columns predicted."), above);
  draw_table(ui, result, table);
}

} // namespace knn::inline ui

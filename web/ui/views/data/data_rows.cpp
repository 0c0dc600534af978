#include "ui/views/data/data_rows.hpp"

#include "analysis/table_overview.hpp"
#include "data/columns.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {
namespace {

/// The row's number comes first. Then the columns that matter most, since few fit in the panel.
std::vector<std::size_t> column_order(const Dataset& data) {
  std::vector<std::size_t> order{data.target};
  std::vector<char> placed(data.table.columns.size());
  placed[data.target] = 1;
  const auto place = [&](std::size_t column) {
    if (std::exchange(placed[column], 1) == 0) {
      order.push_back(column);
    }
  };
  std::ranges::for_each(data.axes, place);
  std::ranges::for_each(data.features, place);
  for (std::size_t column = 0; column < placed.size(); ++column) {
    place(column);
  }
  return order;
}

GridCell value_cell(const Scene& scene, std::size_t row, std::size_t at) {
  constexpr std::size_t longest_number = 12;
  const Column& column = scene.data.table.columns[at];
  const double cell = column.cells[row];
  GridCell made{cell_text(column, cell)};
  if (scene.offers(page_part.points)) {
    made.editable = made.text;
  }
  if (is_missing(cell)) {
    made.text = tr("missing");
    made.muted = true;
  } else if (at == scene.data.target && scene.settings.task == Task::classification) {
    const auto info =
        std::ranges::find(scene.data.classes, column.label_of(cell), &ClassInfo::label);
    made.marker = info == scene.data.classes.end() ? std::nullopt : std::optional(info->style);
  } else if (column.kind == ColumnKind::number && made.text.size() > longest_number) {
    made.text = rounded_text(cell, 6);
  }
  return made;
}

} // namespace

std::optional<std::size_t> DataRows::follow_probe(Ui& ui) {
  const auto probe = ui.hover_probe ? ui.hover_probe : ui.scene().probe;
  if (std::exchange(probe_, probe) == probe || !probe || !ui.workspace.is_current()) {
    return std::nullopt;
  }
  const auto row = row_at(ui.workspace.fitted(), *probe);
  chosen_ = row ? row : chosen_;
  return row;
}

void DataRows::draw(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  const Scene& scene = ui.scene();
  const Table& table = scene.data.table;
  const bool restart = data_set_.changed(scene);
  if (std::exchange(row_count_, table.row_count()) != table.row_count() || restart) {
    chosen_.reset();
  }
  if (row_count_ == 0) {
    paragraph(ui, tr("No rows yet. Add points on the plot, or import a file."), Tone::muted);
    return;
  }
  const auto order = column_order(scene.data);
  std::vector<GridColumn> columns{{tr("Row"), Align::right}};
  for (const std::size_t at : order) {
    const bool as_text = table.columns[at].kind == ColumnKind::text ||
                         (at == scene.data.target && scene.settings.task == Task::classification);
    columns.push_back({table.columns[at].name, as_text ? Align::left : Align::right});
  }
  const auto reveal = follow_probe(ui);
  const auto cell = [&](std::size_t row, std::size_t column) {
    GridCell made = column == 0 ? GridCell{.text = count_text(row + 1), .muted = true}
                                : value_cell(scene, row, order[column - 1]);
    made.selected = row == chosen_;
    return made;
  };
  const GridResult result = grid(ui, {.name = tr("Rows"),
                                      .columns = std::move(columns),
                                      .rows = row_count_,
                                      .cell = cell,
                                      .picks = Picks::cells,
                                      .row_headers = true,
                                      .rows_in_sight = 7,
                                      .reveal = reveal,
                                      .restart = restart});
  chosen_ = result.pressed ? result.pressed->row : chosen_;
  if (const auto row = result.hovered ? result.hovered->row : chosen_) {
    const auto example = fitted.examples->example_of(*row);
    if (example && fitted.scene.data.table.row_count() == row_count_) {
      ui.highlight({*example});
    }
  }
  if (result.edited && result.edited->column > 0) {
    ui.send(SetCell{result.edited->row, order[result.edited->column - 1], result.text});
  }
  draw_actions(ui);
}

void DataRows::draw_actions(Ui& ui) {
  if (ui.scene().hides(page_part.points)) {
    return;
  }
  const auto locked = lock_reason(ui, page_part.points);
  if (button(ui, chosen_ ? tr("Remove row {row}", *chosen_ + 1) : tr("Remove row"),
             {.help = tr("Takes the marked row out of the table. To edit a cell, press it."),
              .disabled = locked.empty() && !chosen_ ? tr("Press a row's number first.") : locked,
              .id = "remove-row",
              .icon = Icon::trash}) &&
      chosen_) {
    ui.send(RemoveRows{{*chosen_}});
  }
}

} // namespace knn::inline ui

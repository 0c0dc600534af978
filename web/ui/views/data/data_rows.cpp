#include "ui/views/data/data_rows.hpp"

#include "analysis/column_choice.hpp"
#include "analysis/table_overview.hpp"
#include "data/columns.hpp"
#include "text/local_numbers.hpp"
#include "ui/kit/choices.hpp"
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
  if (column.kind == ColumnKind::number) {
    made.text = with_local_marks(made.text);
  }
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

GridCell scaled_cell(double value) {
  return is_missing(value) ? GridCell{.text = tr("missing"), .muted = true}
                           : GridCell{fixed_text(value, 3)};
}

GridColumn heading_of(const Scene& scene, std::size_t at, bool scaled) {
  const Column& column = scene.data.table.columns[at];
  const bool as_text = column.kind == ColumnKind::text ||
                       (at == scene.data.target && scene.settings.task == Task::classification);
  return {scaled ? tr("{column}, scaled", column.name) : column.name,
          as_text ? Align::left : Align::right};
}

std::string caption_of(const Fitted& fitted, bool scaled) {
  if (scaled) {
    return fitted.scene.settings.model.scaling == Scaling::minmax
               ? tr("Scaled: (value − min) ÷ (max − min), from the training rows.")
               : tr("Scaled: (value − mean) ÷ standard deviation, from the training rows.");
  }
  if (fitted.examples->left_out > 0) {
    return left_out_sentence(fitted.examples->left_out, fitted.scene.data.table.row_count());
  }
  return fitted.scene.offers(page_part.points) ? tr("Press a name to sort, or a cell to edit.")
                                               : tr("Press a column's name to sort.");
}

const StageRegistration registration(stage_view.table, make_view<DataRows>);

} // namespace

void DataRows::follow_table(const Scene& scene) {
  const Table& table = scene.data.table;
  const bool is_other = data_set_.changed(scene);
  if (is_other) {
    sorting_ = {};
  }
  if (std::exchange(row_count_, table.row_count()) != table.row_count() || is_other) {
    chosen_.reset();
    // An open editor would now be over another row.
    restarts_ = restarts_ || is_other || std::exchange(editing_, false);
  }
  sorting_.follow(table);
}

void DataRows::follow_probe(Ui& ui) {
  const auto probe = ui.hover_probe ? ui.hover_probe : ui.scene().probe;
  if (std::exchange(probe_, probe) == probe || !probe || editing_ || !ui.workspace.is_current()) {
    return;
  }
  if (const auto row = row_at(ui.workspace.fitted(), *probe)) {
    chosen_ = row;
    reveals_ = true;
  }
}

const RowOrder* DataRows::listed_order(Ui& ui) {
  std::shared_ptr<const RowOrder> latest;
  if (const std::optional<SortKey>& key = sorting_.key()) {
    latest = sorted_.show(
        ui.workspace, tr("Sorting"), *key, [key = *key] { return sort_rows(key); }, ui.budget);
  }
  if (!editing_ || restarts_) {
    order_ = std::move(latest);
  }
  // Until a big table is sorted again, the order before may name rows that are gone.
  return order_ && order_->rows.size() <= row_count_ ? order_.get() : nullptr;
}

void DataRows::draw(Ui& ui) {
  draw_table(ui, {}, 0);
  Flow flow(ui);
  draw_actions(ui, flow, false);
}

void DataRows::draw_in(Ui& ui, Rect rect) {
  // The eye loses its row between columns that are far apart.
  const auto columns = static_cast<float>(ui.scene().data.table.columns.size() + 1);
  rect = rect.inset(std::max(rect.width - std::max(170 * columns, 560.0F), 0.0F) / 2, 0);
  const Stack column(rect);
  follow_table(ui.scene());
  if (!ui.for_file) {
    Flow flow(ui);
    draw_actions(ui, flow, true);
    draw_values_choice(ui, flow);
  }

  const Fitted& fitted = ui.workspace.fitted();
  const bool is_scaled = wants_scaled_ && fitted.scene.settings.model.scaling != Scaling::none &&
                         fitted.scene.data.lineage.loaded == ui.scene().data.lineage.loaded;
  if (row_count_ > 0 && (is_scaled || !ui.for_file)) {
    paragraph(ui, caption_of(fitted, is_scaled), Tone::muted);
  }
  draw_table(ui, is_scaled ? ScaledCells(fitted) : ScaledCells(),
             std::max(rect.height - column.height() - gap, 1.0F));
}

void DataRows::draw_table(Ui& ui, const ScaledCells& scaled, float height) {
  const Scene& scene = ui.scene();
  follow_table(scene);
  if (row_count_ == 0) {
    paragraph(ui, tr("No rows yet. Add points on the plot, or import a file."), Tone::muted);
    return;
  }
  if (!ui.for_file) {
    follow_probe(ui);
  }
  const RowOrder unsorted;
  const RowOrder* sorted = listed_order(ui);
  const RowOrder& order = sorted != nullptr ? *sorted : unsorted;

  const auto columns = column_order(scene.data);
  std::vector<GridColumn> headings{{tr("Row")}};
  for (const std::size_t at : columns) {
    headings.push_back(heading_of(scene, at, scaled.scales(at)));
    headings.back().descending = sorted != nullptr ? sorting_.direction_of(at) : std::nullopt;
  }
  const auto cell = [&](std::size_t place, std::size_t column) {
    const std::size_t row = order.row_at(place);
    GridCell made{.text = count_text(row + 1), .muted = true};
    if (column > 0) {
      const std::size_t at = columns[column - 1];
      made = scaled.scales(at)
                 ? scaled_cell(scaled.value(at, scene.data.table.columns[at].cells[row]))
                 : value_cell(scene, row, at);
    }
    made.selected = row == chosen_;
    return made;
  };
  const bool reveals = std::exchange(reveals_, false) && chosen_;
  const GridResult result =
      grid(ui, {.name = tr("Rows"),
                .columns = std::move(headings),
                .rows = row_count_,
                .cell = cell,
                .picks = Picks::cells,
                .row_headers = true,
                .rows_in_sight = 7,
                .reveal = reveals ? std::optional(order.place_of(*chosen_)) : std::nullopt,
                .takes_focus = std::exchange(takes_focus_, false),
                .corner = ui.for_file ? std::optional(corner_) : std::nullopt,
                .restart = std::exchange(restarts_, false),
                .height = height,
                .sortable = true});
  if (!ui.for_file) {
    corner_ = result.corner;
    act_on(ui, result, order, columns);
  }
}

void DataRows::act_on(Ui& ui, const GridResult& result, const RowOrder& order,
                      std::span<const std::size_t> columns) {
  editing_ = result.editing;
  chosen_ = result.pressed ? order.row_at(result.pressed->row) : chosen_;
  if (const auto row = result.hovered ? order.row_at(result.hovered->row) : chosen_) {
    const Fitted& fitted = ui.workspace.fitted();
    const auto example = fitted.examples->example_of(*row);
    if (example && fitted.scene.data.table.row_count() == row_count_) {
      ui.highlight({*example});
    }
  }
  if (const auto at = result.edited; at && at->column > 0) {
    ui.send(SetCell{order.row_at(at->row), columns[at->column - 1], result.text});
    sorting_.stay_put(ui.scene().data.table);
  }
  if (result.sort_by == 0U) {
    sorting_ = {};
    ui.announce(tr("In the table's own order."));
  } else if (result.sort_by) {
    const std::size_t column = columns[*result.sort_by - 1];
    sorting_.sort_by(ui.scene().data.table, column);
    const std::string& name = ui.scene().data.table.columns[column].name;
    ui.announce(sorting_.direction_of(column) == true ? tr("Sorted by {column}, descending.", name)
                                                      : tr("Sorted by {column}, ascending.", name));
  }
}

void DataRows::draw_actions(Ui& ui, Flow& flow, bool is_above) {
  if (ui.scene().hides(page_part.points)) {
    return;
  }
  const auto pressed = [&](const std::string& label, Button options) {
    options.at = flow.next(button_width(ui, label, options));
    return button(ui, label, options);
  };
  // A label that grew with the row's number could start a new line, and move the table.
  const bool is_narrow = is_above && column_width() < 460;
  const auto locked = lock_reason(ui, page_part.points);
  if (pressed(tr("Add row"), {.help = tr("Adds a blank row, which counts once it is filled in."),
                              .disabled = locked,
                              .icon = Icon::plus}) &&
      ui.send(AddRow{})) {
    chosen_ = row_count_++;
    reveals_ = takes_focus_ = true;
    wants_scaled_ = false; // scaled cells cannot be typed in
    ui.announce(tr("Row {row} was added.", row_count_));
  }
  if (pressed(chosen_ ? tr("Remove row {row}", *chosen_ + 1) : tr("Remove row"),
              {.help = tr("Takes the marked row out of the table. To edit a cell, press it."),
               .disabled = locked.empty() && !chosen_ ? tr("Press a row's number first.") : locked,
               .id = "remove-row",
               .icon = Icon::trash,
               .icon_only = is_narrow}) &&
      chosen_) {
    ui.send(RemoveRows{{*chosen_}});
  }
}

void DataRows::draw_values_choice(Ui& ui, Flow& flow) {
  const bool scales = ui.scene().settings.model.scaling != Scaling::none;
  if (!scales && ui.scene().hides(setting_key.scaling)) {
    return;
  }
  const std::vector<Item> choices = {
      {tr("Raw"), tr("The values as they were measured.")},
      {tr("Scaled"), tr("The features after scaling, and before any weights.")}};
  const ControlOptions options{
      .disabled = scales ? "" : tr("Scaling is off, so the model uses the raw values."),
      .at = flow.next(segmented_width(choices))};
  if (const auto picked =
          segmented(ui, tr("Values"), choices, scales && wants_scaled_ ? 1 : 0, options)) {
    wants_scaled_ = *picked == 1;
  }
}

} // namespace knn::inline ui

#include "ui/views/data/data_tab.hpp"

#include "analysis/column_choice.hpp"
#include "analysis/table_overview.hpp"
#include "data/catalogue.hpp"
#include "text/words.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/data/data_columns.hpp"

namespace knn::inline ui {
namespace {

void draw_summary(Ui& ui, const Fitted& fitted) {
  const Table& table = fitted.scene.data.table;
  paragraph(ui,
            fitted.scene.data.name + ": " + counted(table.row_count(), "row") + ", " +
                counted(table.columns.size(), "column"),
            Tone::strong);
  if (fitted.examples->left_out > 0) {
    note(ui, left_out_sentence(fitted.examples->left_out, table.row_count()));
  }
}

void draw_merge_offers(Ui& ui, const std::vector<MergeOffer>& offers) {
  for (const MergeOffer& offer : offers) {
    note(ui, offer.sentence);
    if (button(
            ui, "Merge into " + in_quotes(label_text(offer.command.into)),
            {.help = "Makes these classes one.", .disabled = lock_reason(ui, page_part.classes)})) {
      ui.send(offer.command);
    }
  }
}

GridCell statistic_cell(const ColumnStatistics& figures, std::size_t column) {
  if (column < 2) {
    return {column == 0 ? figures.name : count_text(figures.count)};
  }
  const double value = column == 2
                           ? figures.mean
                           : (column == 3 ? figures.deviation : figures.quartiles[column - 4]);
  return {is_missing(value) ? "–" : rounded_text(value, 4)};
}

} // namespace

void DataTab::draw(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (counted_ != fitted.examples) {
    counted_ = fitted.examples;
    sizes_ = class_sizes(*counted_);
  }
  draw_summary(ui, fitted);
  if (!ui.scene().hides(page_part.classes)) {
    draw_merge_offers(ui, merge_offers(*counted_, sizes_));
  }
  rows_.draw(ui);
  if (!ui.scene().hides(page_part.features)) {
    draw_data_columns(ui);
  }
  for (const auto& sentence : encoding_sentences(fitted.scene.data.table, counted_->features)) {
    paragraph(ui, sentence, Tone::muted);
  }
  if (fold(ui, "Statistics")) {
    draw_statistics(ui);
    draw_classes(ui);
  }
  if (!ui.scene().hides(page_part.axes)) {
    scatter_.draw(ui);
  }
  if (const DatasetInfo* info = find_dataset(ui.scene().settings.source.dataset)) {
    paragraph(ui, tr(info->help) + " " + tr(info->credit), Tone::muted);
  }
}

void DataTab::draw_classes(Ui& ui) {
  if (counted_->task != Task::classification || counted_->rows.empty()) {
    return;
  }
  const auto largest = static_cast<double>(std::ranges::max(sizes_));
  std::vector<Bar> rows;
  rows.reserve(sizes_.size());
  for (std::size_t at = 0; at < sizes_.size(); ++at) {
    const ClassInfo& info = counted_->classes[at];
    rows.push_back({label_text(info.label), static_cast<double>(sizes_[at]) / largest,
                    count_text(sizes_[at]), info.style});
  }
  heading(ui, "Class sizes");
  bars(ui, "Class sizes", rows);
}

void DataTab::draw_statistics(Ui& ui) {
  const Table& table = ui.workspace.fitted().scene.data.table;
  const auto all = statistics_.show(ui.workspace, "Working out statistics", table,
                                    [table] { return table_statistics(table); });
  if (!all || all->empty()) {
    paragraph(ui, all ? "No column holds numbers." : "Working…", Tone::muted);
    return;
  }
  std::vector<GridColumn> columns{{"Column"}};
  for (const char* name : {"Count", "Mean", "Deviation", "Min", "25 %", "Median", "75 %", "Max"}) {
    columns.push_back({name, Align::right});
  }
  grid(ui, {.name = "Column statistics",
            .columns = std::move(columns),
            .rows = all->size(),
            .cell = [&](std::size_t row,
                        std::size_t column) { return statistic_cell((*all)[row], column); },
            .row_headers = true,
            .rows_in_sight = 8});
}

const ViewRegistration registration(page_part.data, make_view<DataTab>);

} // namespace knn::inline ui

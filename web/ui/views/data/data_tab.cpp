// The Data tab: the rows, what the columns are used for, statistics and a scatter matrix.
#include "analysis/column_choice.hpp"
#include "analysis/explanation.hpp"
#include "analysis/live.hpp"
#include "analysis/table_overview.hpp"
#include "data/catalogue.hpp"
#include "data/lookalikes.hpp"
#include "data/statistics.hpp"
#include "text/words.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/enlarge.hpp"
#include "ui/views/data/data_rows.hpp"
#include "ui/views/data/data_scatter.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {
namespace {

void draw_summary(Ui& ui, const Fitted& fitted) {
  const Table& table = fitted.scene.data.table;
  paragraph(ui,
            tr("{name}: {rows}, {columns}", fitted.scene.data.name,
               tr_count("{count} row", "{count} rows", table.row_count()),
               tr_count("{count} column", "{count} columns", table.columns.size())),
            Tone::strong);
  if (fitted.examples->left_out > 0) {
    note(ui, left_out_sentence(fitted.examples->left_out, table.row_count()));
  }
}

void draw_merge_offers(Ui& ui, const Examples& examples, std::span<const std::size_t> sizes) {
  for (const MergeOffer& offer : merge_offers(examples, sizes)) {
    note(ui, lookalike_sentence(class_names(examples), offer.group));
    if (button(ui, tr("Merge into {name}", in_quotes(label_text(offer.command.into))),
               {.help = tr("Makes these classes one."),
                .disabled = lock_reason(ui, page_part.classes)})) {
      ui.send(offer.command);
    }
  }
}

void draw_target(Ui& ui, const Scene& scene) {
  std::vector<Item> names;
  names.reserve(scene.data.table.columns.size());
  for (const Column& column : scene.data.table.columns) {
    names.push_back({column.name});
  }
  if (const auto target = dropdown(ui, tr("Target"), names, scene.data.target,
                                   {.help = tr("The column that the model predicts."),
                                    .disabled = lock_reason(ui, page_part.features)})) {
    ui.send(choice_with_target(scene, *target));
  }
}

void draw_task(Ui& ui, const Scene& scene) {
  const std::vector<Item> tasks = {{tr("Classify")}, {tr("Regress")}};
  const bool classifies = scene.settings.task == Task::classification;
  if (const auto task = dropdown(
          ui, tr("Task"), tasks, classifies ? 0 : 1,
          {.help =
               tr("Whether the target's numbers are classes to vote on, or amounts to average."),
           .disabled = lock_reason(ui, setting_key.task)})) {
    ui.send(ChooseColumns{*task == 0 ? Task::classification : Task::regression, scene.data.target,
                          scene.data.features});
  }
}

void draw_data_columns(Ui& ui) {
  const Scene scene = ui.scene(); // a copy, which the commands below leave alone
  draw_target(ui, scene);
  if (!scene.hides(setting_key.task) &&
      scene.data.table.columns[scene.data.target].kind == ColumnKind::number) {
    draw_task(ui, scene);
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

class StatisticsTable : public View {
public:
  void draw(Ui& ui) override { draw_table(ui, 0); }
  void draw_in(Ui& ui, Rect rect) override { draw_table(ui, rect.height - gap); }
  Vec least_room() const override { return {760, 340}; }

private:
  /// `height` is as for `Grid`.
  void draw_table(Ui& ui, float height);

  Live<Table, std::vector<ColumnStatistics>> statistics_;
};

class DataTab : public View {
public:
  void draw(Ui& ui) override;

private:
  void draw_classes(Ui& ui);

  DataRows rows_;
  DataScatter scatter_;
  /// What `sizes_` were counted from.
  std::shared_ptr<const Examples> counted_;
  std::vector<std::size_t> sizes_;
  StatisticsTable statistics_;
};

void DataTab::draw(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (counted_ != fitted.examples) {
    counted_ = fitted.examples;
    sizes_ = class_sizes(*counted_);
  }
  draw_summary(ui, fitted);
  if (!ui.scene().hides(page_part.classes)) {
    draw_merge_offers(ui, *counted_, sizes_);
  }
  if (enlargeable(ui, stage_view.table, tr("Rows"))) {
    rows_.draw(ui);
  }
  if (!ui.scene().hides(page_part.features)) {
    draw_data_columns(ui);
  }
  for (const auto& sentence : encoding_sentences(fitted.scene.data.table, counted_->features)) {
    paragraph(ui, sentence, Tone::muted);
  }
  if (fold(ui, tr("Statistics"))) {
    if (enlargeable(ui, stage_view.statistics, tr("Columns"))) {
      statistics_.draw(ui);
    }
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
  heading(ui, tr("Class sizes"));
  bars(ui, tr("Class sizes"), rows);
}

void StatisticsTable::draw_table(Ui& ui, float height) {
  const Table& table = ui.workspace.fitted().scene.data.table;
  const auto all = statistics_.show(ui.workspace, tr("Working out statistics"), table,
                                    [table] { return table_statistics(table); });
  if (!all || all->empty()) {
    paragraph(ui, all ? tr("No column holds numbers.") : tr("Working…"), Tone::muted);
    return;
  }
  std::vector<GridColumn> columns{{tr("Column")}};
  for (const std::string& name :
       {tr("Count"), tr("Mean"), tr("Deviation"), tr("Min"), percent_text(0.25), tr("Median"),
        percent_text(0.75), tr("Max")}) {
    columns.push_back({name, Align::right});
  }
  grid(ui, {.name = tr("Column statistics"),
            .columns = std::move(columns),
            .rows = all->size(),
            .cell = [&](std::size_t row,
                        std::size_t column) { return statistic_cell((*all)[row], column); },
            .row_headers = true,
            .rows_in_sight = 8,
            .height = height});
}

const ViewRegistration registration(page_part.data, make_view<DataTab>);
const StageRegistration on_stage(stage_view.statistics, make_view<StatisticsTable>);

} // namespace
} // namespace knn::inline ui

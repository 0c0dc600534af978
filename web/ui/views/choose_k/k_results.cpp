#include "ui/views/choose_k/k_results.hpp"

#include "analysis/score_words.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"

#include <array>
#include <set>

namespace knn::inline ui {
namespace {

void set_k(Ui& ui, std::size_t k) { ui.set(setting_key.k, static_cast<double>(k)); }

ChartSeries series_of(const Theme& theme, const KLine& line) {
  ChartSeries series{
      tr(words_for(line.method).name), {}, theme.accent, Stroke::solid, line.deviations};
  if (line.method == EvaluationMethod::training) {
    series.colour = theme.muted;
    series.stroke = Stroke::dotted;
  } else if (line.method == EvaluationMethod::test) {
    series.colour = warm_series_colour(theme);
    series.stroke = Stroke::dashed;
  }
  for (const double value : line.values) {
    series.points.push_back({static_cast<double>(series.points.size() + 1), value});
  }
  return series;
}

void draw_largest_k(Ui& ui, Rect rect) {
  const Setting& row = setting(setting_key.max_k);
  const std::size_t max_k = ui.scene().settings.max_k;
  const std::set<std::size_t> ends = {20, usual_max_k, 100, 200, 500, max_k};
  std::vector<Item> names;
  names.reserve(ends.size());
  for (const std::size_t k : ends) {
    names.push_back({tr("k to {k}", k)});
  }
  const auto current = static_cast<std::size_t>(std::distance(ends.begin(), ends.find(max_k)));
  if (const auto picked =
          dropdown(ui, tr(row.label), names, current,
                   {.help = tr(row.help), .disabled = lock_reason(ui, row), .at = rect})) {
    ui.set(row,
           static_cast<double>(*std::next(ends.begin(), static_cast<std::ptrdiff_t>(*picked))));
  }
}

void draw_measure(Ui& ui, Rect rect) {
  const Setting& row = setting(setting_key.measure);
  const Settings& settings = ui.scene().settings;
  const auto readings = std::to_array<Item>(
      {{tr(reading_name(settings.task, Measure::score)), tr("Higher is better.")},
       {tr(reading_name(settings.task, Measure::error)), tr("Lower is better.")}});
  if (const auto picked =
          segmented(ui, tr(row.label), readings, static_cast<std::size_t>(settings.measure),
                    {.disabled = lock_reason(ui, row), .at = rect})) {
    ui.set(row, std::string(row.choices[*picked].key));
  }
}

} // namespace

KReading KResults::read(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (!fitted.model) {
    return {.excuse = tr("Add some points, and this shows the score for each k.")};
  }
  const std::size_t max_k = ui.scene().settings.max_k;
  const auto curves = curves_.show(ui.workspace, tr("Trying each k"), k_curves_key(fitted, max_k),
                                   [fitted, max_k] { return k_curves(fitted, max_k); });
  if (!curves) {
    return {.excuse = ui.workspace.scheduler().stopped() ? tr("Stopped before each k was tried.")
                                                         : tr("Trying each k…")};
  }
  const Measure measure = ui.scene().settings.measure;
  std::vector<KLine> lines = lines_of(*curves, measure);
  std::string excuse = lines.empty() ? tr(undefined_score_reason) : "";
  return {curves, measure, std::move(lines), std::move(excuse)};
}

std::optional<std::size_t> draw_k_chart(Ui& ui, Rect rect, const KReading& reading, Vec corner) {
  const KCurves& curves = *reading.curves;
  const Measure measure = reading.measure;
  const std::string name = tr(reading_name(curves.task, measure));
  const bool classifies = curves.task == Task::classification;
  const std::size_t best = best_k(curves, measure);
  Chart spec{.name = tr("Chart of k"),
             .description = tr("{measure} for k from 1 to {last}.", name, curves.training.size()) +
                            " " + best_k_sentence(curves, measure) + " " +
                            tr("The arrow keys change k."),
             .x_name = ui.for_file ? "k" : tr("k (click to set)"),
             .y_name = name,
             // One bad fold can take R squared to minus hundreds, and flatten all the rest.
             .y_floor = !classifies && measure == Measure::score ? -1.0 : 0.0,
             .marked_x = static_cast<double>(ui.scene().settings.model.k),
             .best_label = tr("best: {k}", best),
             .picks = true,
             .corner = corner};
  if (classifies || measure == Measure::score) {
    spec.y_ceiling = 1;
  }
  for (const KLine& line : reading.lines) {
    spec.series.push_back(series_of(ui.theme, line));
    if (line.method == EvaluationMethod::cross_validation) {
      spec.best = spec.series.back().points[best - 1];
    }
  }
  const ChartInput input = chart(ui, rect, spec);
  if (input.picked_x) {
    set_k(ui, static_cast<std::size_t>(*input.picked_x));
  }
  return input.hovered_x ? std::optional(static_cast<std::size_t>(*input.hovered_x)) : std::nullopt;
}

void draw_k_options(Ui& ui) {
  const bool measures = !ui.scene().hides(setting_key.measure);
  const bool ends = !ui.scene().hides(setting_key.max_k);
  if (ui.for_file || !ui.workspace.fitted().model || !(measures || ends)) {
    return;
  }
  Rect row = take(ui.control_height()).cut_left(320);
  const Rect right = row.cut_right(std::min(112.0F, row.width * 0.42F));
  row.cut_right(gap);
  if (measures) {
    draw_measure(ui, row);
  }
  if (ends) {
    draw_largest_k(ui, right);
  }
}

void draw_every_k(Ui& ui, const KReading& reading, float height) {
  const KCurves& curves = *reading.curves;
  const Measure measure = reading.measure;
  const std::vector<KLine>& lines = reading.lines;
  const std::size_t best = best_k(curves, measure);
  const std::size_t current = ui.scene().settings.model.k;
  std::vector<GridColumn> columns = {{"k"}};
  for (const KLine& line : lines) {
    const bool cramped = line.method == EvaluationMethod::cross_validation && column_width() < 330;
    columns.push_back({cramped ? tr("Folds") : tr(words_for(line.method).name), Align::right});
  }
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const std::size_t k = row + 1;
    return {.text = column == 0 ? count_text(k)
                                : value_at(curves.task, measure, lines[column - 1].values, k),
            .bold = k == best,
            .selected = k == current};
  };
  const GridResult input = grid(ui, {.name = tr("Every k"),
                                     .columns = std::move(columns),
                                     .rows = curves.training.size(),
                                     .cell = cell,
                                     .picks = Picks::rows,
                                     .row_headers = true,
                                     .rows_in_sight = ui.for_file ? curves.training.size() : 8,
                                     .height = ui.for_file ? 0 : height});
  if (input.pressed) {
    set_k(ui, input.pressed->row + 1);
  }
}

} // namespace knn::inline ui

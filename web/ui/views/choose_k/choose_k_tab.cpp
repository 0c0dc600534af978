#include "ui/views/choose_k/choose_k_tab.hpp"

#include "analysis/score_words.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {
namespace {

void set_k(Ui& ui, std::size_t k) { ui.set(setting_key.k, static_cast<double>(k)); }

ChartSeries series_of(const Theme& theme, const KLine& line) {
  ChartSeries series{
      std::string(method_name(line.method)), {}, theme.accent, Stroke::solid, line.deviations};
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

/// Returns the k under the pointer.
std::optional<std::size_t> draw_chart(Ui& ui, const KCurves& curves, Measure measure,
                                      std::span<const KLine> lines) {
  const std::string name(reading_name(curves.task, measure));
  const bool classifies = curves.task == Task::classification;
  const std::size_t best = best_k(curves, measure);
  Chart spec{.name = "Chart of k",
             .description = name + " for k from 1 to " + count_text(curves.training.size()) + ". " +
                            best_k_sentence(curves, measure) + " The arrow keys change k.",
             .x_name = "k (click to set)",
             .y_name = name,
             // One bad fold can take R squared to minus hundreds, and flatten all the rest.
             .y_floor = !classifies && measure == Measure::score ? -1.0 : 0.0,
             .marked_x = static_cast<double>(ui.scene().settings.model.k),
             .best_label = "best: " + count_text(best),
             .picks = true};
  if (classifies || measure == Measure::score) {
    spec.y_ceiling = 1;
  }
  for (const KLine& line : lines) {
    spec.series.push_back(series_of(ui.theme, line));
    if (line.method == EvaluationMethod::cross_validation) {
      spec.best = spec.series.back().points[best - 1];
    }
  }
  const ChartInput input = chart(ui, take(250), spec);
  if (input.picked_x) {
    set_k(ui, static_cast<std::size_t>(*input.picked_x));
  }
  return input.hovered_x ? std::optional(static_cast<std::size_t>(*input.hovered_x)) : std::nullopt;
}

void draw_best(Ui& ui, const KCurves& curves, Measure measure) {
  const std::size_t best = best_k(curves, measure);
  paragraph(ui, best_k_sentence(curves, measure), best == 0 ? Tone::muted : Tone::normal);
  if (best != 0 && !ui.scene().hides(setting_key.k) &&
      button(ui, "Use k = " + count_text(best),
             {.help = "Sets k to the value that did best in cross-validation.",
              .disabled = lock_reason(ui, setting_key.k),
              .id = "Use the best k"})) {
    set_k(ui, best);
  }
}

void draw_values_at(Ui& ui, const KCurves& curves, Measure measure, std::span<const KLine> lines,
                    std::size_t k) {
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const KLine& line = lines[row];
    if (column == 0) {
      return {std::string(method_name(line.method))};
    }
    std::string text = value_at(curves.task, measure, line.values, k);
    if (k <= line.deviations.size() && column_width() >= 250) {
      text += " ± " + value_at(curves.task, measure, line.deviations, k);
    }
    return {text};
  };
  grid(ui, {.name = "At this k",
            .columns = {{"At k = " + count_text(k)},
                        {std::string(reading_name(curves.task, measure)), Align::right}},
            .rows = lines.size(),
            .cell = cell,
            .row_headers = true});
}

void draw_all_values(Ui& ui, const KCurves& curves, Measure measure, std::span<const KLine> lines) {
  const std::size_t best = best_k(curves, measure);
  const std::size_t current = ui.scene().settings.model.k;
  std::vector<GridColumn> columns = {{"k"}};
  for (const KLine& line : lines) {
    const bool cramped = line.method == EvaluationMethod::cross_validation && column_width() < 330;
    columns.push_back({cramped ? "Folds" : std::string(method_name(line.method)), Align::right});
  }
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const std::size_t k = row + 1;
    return {.text = column == 0 ? count_text(k)
                                : value_at(curves.task, measure, lines[column - 1].values, k),
            .bold = k == best,
            .selected = k == current};
  };
  const GridResult input = grid(ui, {.name = "Every k",
                                     .columns = std::move(columns),
                                     .rows = curves.training.size(),
                                     .cell = cell,
                                     .picks = Picks::rows,
                                     .row_headers = true,
                                     .rows_in_sight = 8});
  if (input.pressed) {
    set_k(ui, input.pressed->row + 1);
  }
}

} // namespace

void ChooseKTab::draw_options(Ui& ui, Task task) {
  static constexpr std::array<std::size_t, 5> ends = {20, usual_max_k, 100, 200, 500};
  const auto end_names =
      std::to_array<Item>({{"k to 20"}, {"k to 50"}, {"k to 100"}, {"k to 200"}, {"k to 500"}});
  const auto readings =
      std::to_array<Item>({{std::string(reading_name(task, Measure::score)), "Higher is better."},
                           {std::string(reading_name(task, Measure::error)), "Lower is better."}});
  Rect row = take(ui.control_height());
  const Rect right = row.cut_right(std::min(112.0F, row.width * 0.42F));
  row.cut_right(gap);
  if (const auto picked =
          segmented(ui, "Chart shows", readings, static_cast<std::size_t>(measure_), {.at = row})) {
    measure_ = static_cast<Measure>(*picked);
  }
  const auto end = static_cast<std::size_t>(std::ranges::find(ends, max_k_) - ends.begin());
  if (const auto picked = dropdown(ui, "Largest k", end_names, end,
                                   {.help = "How far the chart goes.", .at = right})) {
    max_k_ = ends[*picked];
  }
}

void ChooseKTab::draw(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (!fitted.model) {
    paragraph(ui, "Add some points, and this tab shows the score for each k.", Tone::muted);
    return;
  }
  draw_options(ui, fitted.examples->task);
  const auto curves = curves_.show(ui.workspace, "Trying each k", k_curves_key(fitted, max_k_),
                                   [fitted, max_k = max_k_] { return k_curves(fitted, max_k); });
  if (!curves) {
    paragraph(ui,
              ui.workspace.scheduler().stopped() ? "Stopped before each k was tried."
                                                 : "Trying each k…",
              Tone::muted);
    return;
  }

  const std::vector<KLine> lines = lines_of(*curves, measure_);
  if (lines.empty()) {
    paragraph(ui, undefined_score_reason, Tone::muted);
    return;
  }
  const auto hovered = draw_chart(ui, *curves, measure_, lines);
  const std::size_t k = hovered.value_or(fitted.model->k());
  if (k <= curves->training.size()) {
    draw_values_at(ui, *curves, measure_, lines, k);
  } else {
    paragraph(ui, "k = " + count_text(k) + " is past the end of the chart.", Tone::muted);
  }
  draw_best(ui, *curves, measure_);
  if (fold(ui, "How to read the chart")) {
    for (const std::string_view line : k_chart_meanings) {
      paragraph(ui, line, Tone::muted);
    }
  } else {
    space(-gap);
  }
  if (fold(ui, "Every k as a table")) {
    draw_all_values(ui, *curves, measure_, lines);
  }
}

const ViewRegistration registration(page_part.choose_k, make_view<ChooseKTab>);

} // namespace knn::inline ui

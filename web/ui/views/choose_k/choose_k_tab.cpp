// The score or the error at every k, as a chart that sets k and as a table.
#include "analysis/k_curves.hpp"
#include "analysis/live.hpp"
#include "analysis/score_words.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {
namespace {

constexpr std::array k_chart_meanings = {
    tr_later("A small k follows every point, noise included, so it does well on the training "
             "points and worse on new ones. A large k blurs the real pattern."),
    tr_later(
        "The band is one standard deviation across the folds. Differences within it may be luck."),
    tr_later("Choose k by cross-validation. Choosing it by the test points would make their score "
             "too hopeful.")};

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

/// Returns the k under the pointer.
std::optional<std::size_t> draw_chart(Ui& ui, const KCurves& curves, Measure measure,
                                      std::span<const KLine> lines) {
  const std::string name = tr(reading_name(curves.task, measure));
  const bool classifies = curves.task == Task::classification;
  const std::size_t best = best_k(curves, measure);
  Chart spec{.name = tr("Chart of k"),
             .description = tr("{measure} for k from 1 to {last}.", name, curves.training.size()) +
                            " " + best_k_sentence(curves, measure) + " " +
                            tr("The arrow keys change k."),
             .x_name = tr("k (click to set)"),
             .y_name = name,
             // One bad fold can take R squared to minus hundreds, and flatten all the rest.
             .y_floor = !classifies && measure == Measure::score ? -1.0 : 0.0,
             .marked_x = static_cast<double>(ui.scene().settings.model.k),
             .best_label = tr("best: {k}", best),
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
      button(ui, tr("Use k = {k}", best),
             {.help = tr("Sets k to the value that did best in cross-validation."),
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
      return {tr(words_for(line.method).name)};
    }
    std::string text = value_at(curves.task, measure, line.values, k);
    if (k <= line.deviations.size() && column_width() >= 250) {
      text += " ± " + value_at(curves.task, measure, line.deviations, k);
    }
    return {text};
  };
  grid(ui,
       {.name = tr("At this k"),
        .columns = {{tr("At k = {k}", k)}, {tr(reading_name(curves.task, measure)), Align::right}},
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
                                     .rows_in_sight = 8});
  if (input.pressed) {
    set_k(ui, input.pressed->row + 1);
  }
}

class ChooseKTab : public View {
public:
  void draw(Ui& ui) override;

private:
  void draw_options(Ui& ui, Task task);

  Live<KCurvesKey, KCurves> curves_{WhenLate::mark};
  Measure measure_ = Measure::score;
  std::size_t max_k_ = usual_max_k;
};

void ChooseKTab::draw_options(Ui& ui, Task task) {
  static constexpr std::array<std::size_t, 5> ends = {20, usual_max_k, 100, 200, 500};
  std::array<Item, ends.size()> end_names;
  std::ranges::transform(ends, end_names.begin(),
                         [](std::size_t k) { return Item{tr("k to {k}", k)}; });
  const auto readings =
      std::to_array<Item>({{tr(reading_name(task, Measure::score)), tr("Higher is better.")},
                           {tr(reading_name(task, Measure::error)), tr("Lower is better.")}});
  Rect row = take(ui.control_height());
  const Rect right = row.cut_right(std::min(112.0F, row.width * 0.42F));
  row.cut_right(gap);
  if (const auto picked = segmented(ui, tr("Chart shows"), readings,
                                    static_cast<std::size_t>(measure_), {.at = row})) {
    measure_ = static_cast<Measure>(*picked);
  }
  const auto end = static_cast<std::size_t>(std::ranges::find(ends, max_k_) - ends.begin());
  if (const auto picked = dropdown(ui, tr("Largest k"), end_names, end,
                                   {.help = tr("How far the chart goes."), .at = right})) {
    max_k_ = ends[*picked];
  }
}

void ChooseKTab::draw(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (!fitted.model) {
    paragraph(ui, tr("Add some points, and this tab shows the score for each k."), Tone::muted);
    return;
  }
  draw_options(ui, fitted.examples->task);
  const auto curves = curves_.show(ui.workspace, tr("Trying each k"), k_curves_key(fitted, max_k_),
                                   [fitted, max_k = max_k_] { return k_curves(fitted, max_k); });
  if (!curves) {
    paragraph(ui,
              ui.workspace.scheduler().stopped() ? tr("Stopped before each k was tried.")
                                                 : tr("Trying each k…"),
              Tone::muted);
    return;
  }

  const std::vector<KLine> lines = lines_of(*curves, measure_);
  if (lines.empty()) {
    paragraph(ui, tr(undefined_score_reason), Tone::muted);
    return;
  }
  const auto hovered = draw_chart(ui, *curves, measure_, lines);
  const std::size_t k = hovered.value_or(fitted.model->k());
  if (k <= curves->training.size()) {
    draw_values_at(ui, *curves, measure_, lines, k);
  } else {
    paragraph(ui, tr("k = {k} is past the end of the chart.", k), Tone::muted);
  }
  draw_best(ui, *curves, measure_);
  if (fold(ui, tr("How to read the chart"))) {
    for (const Phrase line : k_chart_meanings) {
      paragraph(ui, tr(line), Tone::muted);
    }
  } else {
    space(-gap);
  }
  if (fold(ui, tr("Every k as a table"))) {
    draw_all_values(ui, *curves, measure_, lines);
  }
}

const ViewRegistration registration(page_part.choose_k, make_view<ChooseKTab>);

} // namespace
} // namespace knn::inline ui

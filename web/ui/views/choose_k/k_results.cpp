#include "ui/views/choose_k/k_results.hpp"

#include "analysis/score_words.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/views/scores/positive_class.hpp"

#include <array>
#include <set>

namespace knn::inline ui {
namespace {

void set_k(Ui& ui, std::size_t k) { ui.set(setting_key.k, static_cast<double>(k)); }

ChartSeries series_of(const Theme& theme, const KLine& line) {
  ChartSeries series{line_name(line), {}, theme.accent, Stroke::solid, line.deviations};
  if (line.method == EvaluationMethod::training) {
    series.colour = theme.muted;
    series.stroke = Stroke::dotted;
  } else if (line.method == EvaluationMethod::test) {
    series.colour = warm_series_colour(theme);
    series.stroke = line.repeated ? Stroke::solid : Stroke::dashed;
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
  const Measure measure = measure_in_effect(settings);
  const bool is_error = measure == Measure::error;
  const auto readings = std::to_array<Item>(
      {{tr(reading_name(settings.task, is_error ? Measure::score : measure)),
        tr("Higher is better.")},
       {tr(reading_name(settings.task, Measure::error)), tr("Lower is better.")}});
  if (const auto picked = segmented(ui, tr(row.label), readings, is_error ? 1 : 0,
                                    {.disabled = lock_reason(ui, row), .at = rect})) {
    ui.set(row, std::string(row.choices[*picked].key));
  }
}

Job<double> bayes_error(ClassSource source) { co_return source.bayes_error(); }

/// A level line over the values of k from `first` to `last`.
ChartSeries level(std::string name, double value, std::size_t first, std::size_t last,
                  Colour colour, Stroke stroke) {
  return {std::move(name),
          {{static_cast<double>(first), value}, {static_cast<double>(last), value}},
          colour,
          stroke};
}

} // namespace

std::string measure_title(const Ui& ui, Measure measure) {
  const Fitted& fitted = ui.workspace.fitted();
  const std::string name = tr(reading_name(fitted.examples->task, measure));
  return measure > Measure::balanced_accuracy && fitted.model && !fitted.examples->classes.empty()
             ? tr("{measure} of {class}", name, positive_name(fitted))
             : name;
}

std::string choice_sentences(const KReading& reading) {
  const std::string best = best_k_sentence(*reading.curves, reading.measure);
  return reading.chosen == best_k(*reading.curves, reading.measure)
             ? best
             : best + " " +
                   tr("The largest within one standard error of it is {k}.", reading.chosen);
}

std::optional<double> KResults::limit_of(Ui& ui, Measure measure) {
  const Scene& scene = ui.workspace.fitted().scene;
  // To know that nobody has edited the rows, they are drawn again, which must fit in a frame.
  constexpr std::size_t most_rows = 100'000;
  if (measure > Measure::error || scene.settings.source.size > most_rows ||
      scene.hides(setting_key.truth) || provenance_.of(scene) != Provenance::generated) {
    return std::nullopt;
  }
  if (const auto curve = curve_source_of(scene); curve && measure == Measure::error) {
    return curve->deviation;
  }
  const auto classes = class_source_of(scene);
  const auto error = !classes ? nullptr
                              : bayes_error_.show(ui.workspace, tr("Finding the true pattern"),
                                                  scene.settings.source,
                                                  [classes] { return bayes_error(*classes); });
  return error ? std::optional(measure == Measure::error ? *error : 1 - *error) : std::nullopt;
}

KReading KResults::read(Ui& ui) {
  const Fitted& fitted = ui.workspace.fitted();
  if (!fitted.model) {
    return {.excuse = tr("Add some points, and this shows the score for each k.")};
  }
  const Settings& settings = fitted.scene.settings;
  const std::size_t max_k = settings.max_k;
  const Measure measure = measure_in_effect(settings);
  const KStudy study{measure, settings.band == Band::splits};
  const auto curves =
      curves_.show(ui.workspace, tr("Trying each k"), k_curves_key(fitted, max_k, study),
                   [fitted, max_k, study] { return k_curves(fitted, max_k, study); });
  if (!curves || curves->scoring != scoring_for(measure)) {
    return {.excuse = ui.workspace.scheduler().stopped() ? tr("Stopped before each k was tried.")
                                                         : tr("Trying each k…")};
  }
  std::vector<KLine> lines = lines_of(*curves, measure);
  std::string excuse = lines.empty() ? tr(undefined_score_reason) : "";
  return {curves,
          measure,
          std::move(lines),
          std::move(excuse),
          limit_of(ui, measure),
          settings.one_standard_error ? one_standard_error_k(*curves, measure)
                                      : best_k(*curves, measure)};
}

std::optional<std::size_t> draw_k_chart(Ui& ui, Rect rect, const KReading& reading, Vec corner) {
  const KCurves& curves = *reading.curves;
  const Measure measure = reading.measure;
  const std::string name = measure_title(ui, measure);
  const auto scale = static_cast<AxisScale>(ui.scene().settings.k_axis);
  const std::string axis = scale == AxisScale::inverse ? "1/k" : "k";
  const bool classifies = curves.task == Task::classification;
  const std::size_t best = best_k(curves, measure);
  Chart spec{.name = tr("Chart of k"),
             .description = tr("{measure} for k from 1 to {last}.", name, curves.training.size()) +
                            " " + choice_sentences(reading) + " " + tr("The arrow keys change k."),
             .x_name = ui.for_file ? axis : tr("{axis} (click to set)", axis),
             .y_name = name,
             .x_scale = scale,
             // One bad fold can take R squared to minus hundreds, and flatten all the rest.
             .y_floor = !classifies && measure == Measure::score ? -1.0 : 0.0,
             .marked_x = static_cast<double>(ui.scene().settings.model.k),
             .best_label =
                 reading.chosen == best ? tr("best: {k}", best) : tr("choice: {k}", reading.chosen),
             .picks = true,
             .corner = corner};
  if (classifies || measure == Measure::score) {
    spec.y_ceiling = 1;
  }
  for (const KLine& line : reading.lines) {
    spec.series.push_back(series_of(ui.theme, line));
    if (line.method == EvaluationMethod::cross_validation) {
      spec.best = spec.series.back().points[reading.chosen - 1];
      // Two bands would hide each other.
      spec.series.back().spread.resize(curves.repeated.empty() ? line.deviations.size() : 0);
      if (ui.scene().settings.one_standard_error) {
        const double slack = standard_error(line.deviations[best - 1], curves.folds);
        spec.series.push_back(
            level(tr("One standard error"),
                  line.values[best - 1] + (measure == Measure::error ? slack : -slack), best,
                  line.values.size(), ui.theme.accent, Stroke::dotted));
      }
    }
  }
  if (reading.limit) {
    const std::string label =
        classifies && measure == Measure::error ? tr("Bayes error") : tr("Best possible");
    spec.series.push_back(
        level(label, *reading.limit, 1, curves.training.size(), ui.theme.text, Stroke::dashed));
    spec.description +=
        " " + tr("{title}: {text}", label, reading_text(curves.task, measure, *reading.limit));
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

void draw_more_k_options(Ui& ui) {
  if (!fold(ui, tr("More options for the chart"))) {
    space(-gap);
    return;
  }
  const Settings settings = ui.scene().settings;
  if (settings.task == Task::classification && !ui.scene().hides(setting_key.measure)) {
    const Setting& row = setting(setting_key.measure);
    std::vector<Item> names = items_of(row.choices);
    names.front().label = tr(reading_name(settings.task, Measure::score));
    if (const auto picked =
            dropdown(ui, tr("Judge k by"), names, static_cast<std::size_t>(settings.measure),
                     {.help = tr(row.help), .disabled = lock_reason(ui, row)})) {
      ui.set(row, std::string(row.choices[*picked].key));
    }
    if (settings.measure > Measure::balanced_accuracy && ui.workspace.is_current()) {
      draw_positive_class(ui, ui.workspace.fitted());
    }
  }
  for (const SettingKey key :
       {setting_key.k_axis, setting_key.band, setting_key.one_standard_error}) {
    setting_control(ui, key);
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
    columns.push_back({cramped ? tr("Folds") : line_name(line), Align::right});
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

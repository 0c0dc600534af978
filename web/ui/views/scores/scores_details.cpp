#include "ui/views/scores/scores_details.hpp"

#include "analysis/score_words.hpp"
#include "data/columns.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"

#include <array>
#include <cmath>

namespace knn::inline ui {
namespace {

constexpr std::array report_meanings = {
    tr_later("Precision: of the points predicted as this class, the share that really are."),
    tr_later("Recall: of the points that really are this class, the share found. Support is how "
             "many there are."),
    tr_later("F1 is high only when precision and recall both are."),
    tr_later("The macro mean counts each class the same. The weighted mean counts each by its "
             "support.")};

} // namespace

bool has_current_positions(const Ui& ui, const Assessment& result) {
  return result.source->rows.size() == ui.workspace.fitted().examples->rows.size();
}

GridCell class_cell(const Assessment& result, std::size_t position) {
  const ClassInfo& info = result.source->classes[position];
  return {label_text(info.label), info.style};
}

void draw_report(Ui& ui, const Assessment& result, float height) {
  const ClassReport& report = result.classes;
  const std::size_t count = report.present.size();
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const bool is_mean = row >= count;
    if (column == 0) {
      return is_mean
                 ? GridCell{.text = row == count ? tr("Macro") : tr_in("kind of mean", "Weighted"),
                            .bold = true}
                 : class_cell(result, report.present[row]);
    }
    const ClassScores& figures = !is_mean       ? report.classes[report.present[row]]
                                 : row == count ? report.macro
                                                : report.weighted;
    const std::array ratios = {figures.precision, figures.recall, figures.f1};
    return {.text = column > ratios.size() ? count_text(figures.support)
                                           : fixed_text(ratios[column - 1], 2),
            .bold = is_mean};
  };
  const bool narrow = column_width() < 320;
  grid(ui, {.name = tr("Report"),
            .columns = {{tr("Class")},
                        {narrow ? tr("Prec.") : tr("Precision"), Align::right},
                        {narrow ? tr("Rec.") : tr("Recall"), Align::right},
                        {tr("F1"), Align::right},
                        {narrow ? "n" : tr("Support"), Align::right}},
            .rows = count + 2,
            .cell = cell,
            .row_headers = true,
            .rows_in_sight = height > 0 ? count + 2 : 12,
            .row_height = std::min(std::floor(height / static_cast<float>(count + 4)), 52.0F)});
}

void draw_report_meanings(Ui& ui) {
  if (fold(ui, tr("What the report means"))) {
    for (const Phrase line : report_meanings) {
      paragraph(ui, tr(line), Tone::muted);
    }
  } else {
    space(-gap);
  }
}

void draw_mean_errors(Ui& ui, const Assessment& result) {
  const RegressionReport& report = result.errors;
  figure(ui, tr("Root mean squared error (RMSE)"), rounded_text(report.rmse, 4),
         tr("A typical miss, in which big misses count for more."));
  figure(ui, tr("Mean absolute error (MAE)"), rounded_text(report.mae, 4), tr("The average miss."));
}

void draw_residuals(Ui& ui, const Assessment& result, float height,
                    std::optional<std::size_t> pointed) {
  constexpr std::size_t most_dots = 2000;
  const bool linked = has_current_positions(ui, result);
  std::optional<std::size_t> ringed;
  const std::vector<std::size_t> shown = spread_sample(result.examples.size(), most_dots);
  ChartSeries dots{.colour = ui.theme.accent.faded(0.75F), .stroke = Stroke::dots};
  for (const std::size_t index : shown) {
    if (linked && result.examples[index] == pointed) {
      ringed = dots.points.size();
    }
    dots.points.push_back({result.predicted[index], result.errors.residuals[index]});
  }
  const auto [low, high] = std::ranges::minmax(dots.points, {}, &Point::y);
  const ChartInput input =
      chart(ui, take(height),
            {.name = tr("Residuals"),
             .description = tr("The true value less the predicted one runs from {low} to {high}.",
                               rounded_text(low.y), rounded_text(high.y)),
             .x_name = tr("Predicted {target}", result.source->target_name),
             .y_name = tr("True − predicted"),
             .series = {std::move(dots)},
             .whole_x = false,
             .zero_line = true,
             .ringed_dot = ringed});
  if (input.hovered_dot && linked) {
    ui.highlight({result.examples[shown[*input.hovered_dot]]});
  }
  if (shown.size() < result.examples.size()) {
    paragraph(ui,
              tr_count("The chart shows a sample of {count} point.",
                       "The chart shows a sample of {count} points.", shown.size()),
              Tone::muted);
  }
}

} // namespace knn::inline ui

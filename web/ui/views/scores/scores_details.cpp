#include "ui/views/scores/scores_details.hpp"

#include "analysis/score_words.hpp"
#include "data/columns.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"

namespace knn::inline ui {
namespace {

constexpr std::array report_meanings = {
    tr_later("Precision: of the points predicted as this class, the share that really are."),
    tr_later("Recall: of the points that really are this class, the share found. Support is how "
             "many there are."),
    tr_later("F1 is high only when precision and recall both are."),
    tr_later("The macro mean counts each class the same. The weighted mean counts each by its "
             "support.")};

/// A result may be a few frames old. Its positions hold while no row has come or gone.
void highlight(Ui& ui, const Assessment& result, Highlight examples) {
  if (result.source->rows.size() == ui.workspace.fitted().examples->rows.size()) {
    ui.highlight(std::move(examples));
  }
}

GridCell class_cell(const Assessment& result, std::size_t position) {
  const ClassInfo& info = result.source->classes[position];
  return {label_text(info.label), info.style};
}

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

void draw_report(Ui& ui, const Assessment& result) {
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
  heading(ui, tr("Report"));
  grid(ui, {.name = tr("Report"),
            .columns = {{tr("Class")},
                        {narrow ? tr("Prec.") : tr("Precision"), Align::right},
                        {narrow ? tr("Rec.") : tr("Recall"), Align::right},
                        {tr("F1"), Align::right},
                        {narrow ? "n" : tr("Support"), Align::right}},
            .rows = count + 2,
            .cell = cell,
            .row_headers = true});
  if (fold(ui, tr("What the report means"))) {
    for (const Phrase line : report_meanings) {
      paragraph(ui, tr(line), Tone::muted);
    }
  } else {
    space(-gap);
  }
}

} // namespace

void ClassDetails::draw_matrix(Ui& ui, const Assessment& result, bool restart) {
  const ClassReport& report = result.classes;
  const auto classes_at = [&](std::optional<CellAt> at) -> std::optional<CellAt> {
    if (!at || at->column == 0) {
      return std::nullopt;
    }
    return CellAt{report.present[at->row], report.present[at->column - 1]};
  };
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const auto at = classes_at(CellAt{row, column});
    if (!at) {
      return class_cell(result, report.present[row]);
    }
    const std::size_t count = report.confusion[at->row][at->column];
    GridCell made{.text = count_text(count), .muted = count == 0, .selected = at == picked_};
    if (count > 0) {
      const auto share =
          static_cast<float>(count) / static_cast<float>(report.classes[at->row].support);
      const Colour hue = at->row == at->column ? ui.theme.good : ui.theme.bad;
      made.fill = mix(ui.theme.surface, hue, 0.12F + 0.16F * share);
      made.bold = at == picked_;
    }
    return made;
  };
  const GridResult input = grid(ui, {.name = tr("Confusion matrix"),
                                     .columns = matrix_columns(result),
                                     .rows = report.present.size(),
                                     .cell = cell,
                                     .picks = Picks::cells,
                                     .row_headers = true,
                                     .restart = restart});
  if (const auto pressed = classes_at(input.pressed)) {
    picked_ = pressed == picked_ ? std::nullopt : pressed;
    ui.announce(cell_sentence(result, pressed->row, pressed->column));
    ui.animate();
  }
  const auto hovered = classes_at(input.hovered);
  if (const auto at = hovered ? hovered : picked_) {
    highlight(ui, result, examples_in_cell(result, at->row, at->column));
  }
  // Not for the cell under the pointer: what is below would move as the sentence wraps.
  if (picked_) {
    paragraph(ui, cell_sentence(result, picked_->row, picked_->column));
  } else {
    paragraph(ui, tr("Pick a cell to ring its points on the plot."), Tone::muted);
  }
}

void ClassDetails::draw(Ui& ui, const Assessment& result) {
  const bool other_rows = data_set_.changed(ui.workspace.fitted().scene);
  const bool restart =
      std::exchange(classes_, result.source->classes) != result.source->classes || other_rows;
  if (restart) {
    picked_.reset();
  }
  heading(ui, tr("Confusion matrix"));
  space(-gap);
  paragraph(ui, tr("Rows are true, columns predicted."), Tone::muted);
  space(-gap);
  draw_matrix(ui, result, restart);
  draw_report(ui, result);
}

void draw_regression_details(Ui& ui, const Assessment& result) {
  constexpr std::size_t most_dots = 2000;
  const RegressionReport& report = result.errors;
  figure(ui, tr("Root mean squared error (RMSE)"), rounded_text(report.rmse, 4),
         tr("A typical miss, in which big misses count for more."));
  figure(ui, tr("Mean absolute error (MAE)"), rounded_text(report.mae, 4), tr("The average miss."));

  const std::vector<std::size_t> shown = spread_sample(result.examples.size(), most_dots);
  ChartSeries dots{.colour = ui.theme.accent.faded(0.75F), .stroke = Stroke::dots};
  for (const std::size_t index : shown) {
    dots.points.push_back({result.predicted[index], report.residuals[index]});
  }
  const auto [low, high] = std::ranges::minmax(dots.points, {}, &Point::y);
  heading(ui, tr("Residuals"));
  const ChartInput input =
      chart(ui, take(200),
            {.name = tr("Residuals"),
             .description = tr("The true value less the predicted one runs from {low} to {high}.",
                               rounded_text(low.y), rounded_text(high.y)),
             .x_name = tr("Predicted {target}", result.source->target_name),
             .y_name = tr("True − predicted"),
             .series = {std::move(dots)},
             .whole_x = false,
             .zero_line = true});
  if (input.hovered_dot) {
    highlight(ui, result, {result.examples[shown[*input.hovered_dot]]});
  }
  if (shown.size() < result.examples.size()) {
    paragraph(ui,
              tr_count("The chart shows a sample of {count} point.",
                       "The chart shows a sample of {count} points.", shown.size()),
              Tone::muted);
  }
}

} // namespace knn::inline ui

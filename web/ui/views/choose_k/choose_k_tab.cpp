// The score or the error at every k, as a chart that sets k and as a table.
#include "analysis/score_words.hpp"
#include "knn/model.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/grid.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/enlarge.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/choose_k/k_results.hpp"
#include "ui/views/view.hpp"

#include <array>

namespace knn::inline ui {
namespace {

constexpr std::array k_chart_meanings = {
    tr_later("A small k follows every point, noise included, so it does well on the training "
             "points and worse on new ones. A large k blurs the real pattern."),
    tr_later("The band is one standard deviation across the folds or the splits. Differences "
             "within it may be luck."),
    tr_later("Choose k by cross-validation. Choosing it by the test points would make their score "
             "too hopeful.")};

void draw_best(Ui& ui, const KReading& reading) {
  const std::size_t best = reading.chosen;
  paragraph(ui, choice_sentences(reading), best == 0 ? Tone::muted : Tone::normal);
  if (best != 0 && !ui.scene().hides(setting_key.k) &&
      button(ui, tr("Use k = {k}", best),
             {.help = tr("Sets k to the value that cross-validation suggests."),
              .disabled = lock_reason(ui, setting_key.k),
              .id = "Use the best k"})) {
    ui.set(setting_key.k, static_cast<double>(best));
  }
}

void draw_values_at(Ui& ui, const KCurves& curves, Measure measure, std::span<const KLine> lines,
                    std::size_t k) {
  const auto cell = [&](std::size_t row, std::size_t column) -> GridCell {
    const KLine& line = lines[row];
    if (column == 0) {
      return {line_name(line)};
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

/// The chart leads the tab, unless it is on the stage. Returns the k under the pointer.
std::optional<std::size_t> draw_small_chart(Ui& ui, const KReading& reading) {
  if (is_staged(ui.scene(), stage_view.choose_k)) {
    enlargeable(ui, stage_view.choose_k, tr("Chart of k"));
    return std::nullopt;
  }
  const Rect rect = take(250);
  std::optional<std::size_t> hovered;
  if (reading.lines.empty()) {
    const Stack column(rect);
    paragraph(ui, reading.excuse, Tone::muted);
  } else {
    Rect row = Rect(rect).cut_top(ui.control_height());
    enlarge_button(ui, stage_view.choose_k, row);
    const float button = rect.width - row.width;
    hovered = draw_k_chart(ui, rect, reading, {button, button});
  }
  draw_k_options(ui);
  return hovered;
}

class ChooseKTab : public View {
public:
  void draw(Ui& ui) override;

private:
  std::shared_ptr<KResults> results_ = shared_state<KResults>();
};

void ChooseKTab::draw(Ui& ui) {
  if (!ui.workspace.fitted().model) {
    paragraph(ui, tr("Add some points, and this tab shows the score for each k."), Tone::muted);
    return;
  }
  const KReading reading = results_->read(ui);
  const auto hovered = draw_small_chart(ui, reading);
  if (reading.lines.empty()) {
    draw_more_k_options(ui);
    return;
  }
  const KCurves& curves = *reading.curves;
  const std::size_t k = hovered.value_or(ui.workspace.fitted().model->k());
  if (k <= curves.training.size()) {
    draw_values_at(ui, curves, reading.measure, reading.lines, k);
  } else {
    paragraph(ui, tr("k = {k} is past the end of the chart.", k), Tone::muted);
  }
  draw_best(ui, reading);
  draw_more_k_options(ui);
  if (fold(ui, tr("How to read the chart"))) {
    for (const Phrase line : k_chart_meanings) {
      paragraph(ui, tr(line), Tone::muted);
    }
  } else {
    space(-gap);
  }
  if (enlargeable_fold(ui, stage_view.every_k, tr("Every k as a table"))) {
    draw_every_k(ui, reading);
  }
}

const ViewRegistration registration(page_part.choose_k, make_view<ChooseKTab>);

} // namespace
} // namespace knn::inline ui

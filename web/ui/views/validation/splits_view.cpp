// The luck of the split: the test score of many splits, as a strip of dots.
#include "analysis/explanation.hpp"
#include "analysis/score_words.hpp"
#include "analysis/validation_studies.hpp"
#include "plot/ticks.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/layout.hpp"
#include "ui/views/validation/study.hpp"
#include "ui/views/view.hpp"

#include <cmath>
#include <map>

namespace knn::inline ui {
namespace {

/// Dots that would overlap are stacked. With `rings_first`, the first one stands out.
void draw_strip(Ui& ui, Rect rect, Row values, double mean, bool rings_first,
                std::string_view name) {
  auto [low, high] = std::ranges::minmax(values);
  const double margin = high > low ? (high - low) * 0.15 : std::max(std::abs(low) / 20, 0.02);
  low -= margin;
  high += margin;
  const auto x_of = [&](double value) {
    return rect.x + rect.width * static_cast<float>((value - low) / (high - low));
  };
  TextStyle style{.colour = ui.theme.muted, .align = Align::centre};
  ui.painter.text(rect.cut_bottom(line_height).centre(), name, style);
  const float base = rect.cut_bottom(line_height + 4).y;
  ui.painter.line({rect.x, base}, {rect.right(), base}, ui.theme.outline);
  for (const Tick& tick : round_ticks(low + margin / 2, high - margin / 2,
                                      static_cast<std::size_t>(std::max(rect.width / 70, 3.0F)))) {
    ui.painter.line({x_of(tick.value), base}, {x_of(tick.value), base + 4}, ui.theme.outline);
    ui.painter.text({x_of(tick.value), base + 15}, tick.label, style);
  }
  style.colour = ui.theme.text;
  ui.painter.text({x_of(mean), rect.cut_top(line_height).centre().y}, tr("mean"), style);
  ui.painter.line({x_of(mean), rect.y}, {x_of(mean), base}, ui.theme.text, 1.5F);

  const float radius = values.size() > 60 ? 4.5F : 7;
  std::map<long, float> stacks;
  std::vector<Vec> dots;
  float tallest = 1;
  for (const double value : values) {
    const float level = stacks[std::lround(x_of(value) / (2 * radius))]++;
    dots.push_back({x_of(value), level});
    tallest = std::max(tallest, level);
  }
  const float pitch = std::min(2 * radius + 2, (rect.height - 2 * radius - 6) / tallest);
  for (std::size_t index = dots.size(); index-- > 0;) {
    const Vec at{dots[index].x, base - radius - 3 - pitch * dots[index].y};
    ui.painter.fill_circle(at, radius + 1, ui.theme.page);
    if (index == 0 && rings_first) {
      ui.painter.stroke_circle(at, radius - 1, warm_series_colour(ui.theme), 3);
    } else {
      ui.painter.fill_circle(at, radius, ui.theme.accent);
    }
  }
}

class SplitsView : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  std::string title(const Ui& /*ui*/) const override { return tr("The luck of the split"); }

private:
  Live<std::pair<AssessmentKey, std::size_t>, SplitScores> scores_{WhenLate::mark};
};

void SplitsView::draw_in(Ui& ui, Rect rect) {
  if (!ui.for_file) {
    setting_control(ui, setting_key.repeats);
  }
  const Fitted& fitted = ui.workspace.fitted();
  const auto scores = study(ui, scores_, split_scores, fitted.scene.settings.repeats);
  if (!scores) {
    return;
  }
  const Task task = fitted.examples->task;
  const Measure measure = defined_measure(scores->performances);
  std::vector<double> values;
  for (const Performance& one : scores->performances) {
    values.push_back(reading_of(one, measure));
  }
  const auto text = [&](double value) { return reading_text(task, measure, value); };
  const MeanPerformance overall = mean_performance(scores->performances);
  const double mean = reading_of(overall.mean, measure);
  const std::string name = tr("{measure} on the test points", tr(reading_name(task, measure)));
  const Rect strip = take(std::clamp(rect.height - 220, 130.0F, 240.0F));
  draw_strip(ui, strip, values, mean, scores->starts_with_own, name);
  spoken_picture(ui, name, strip);
  const auto [lowest, highest] = std::ranges::minmax(values);
  paragraph(ui,
            tr("From {lowest} to {highest}. The mean is {mean} ± {deviation}.", text(lowest),
               text(highest), text(mean), text(reading_of(overall.deviation, measure))),
            Tone::strong);
  const std::string each =
      tr("Each dot holds back another {share} of the points.", percent_text(scores->test_size));
  paragraph(ui, scores->starts_with_own ? each + " " + tr("The ring is your split.") : each,
            Tone::muted);
  if (!fitted.scene.settings.test_rows.empty()) {
    paragraph(ui, tr("These splits are drawn from all rows, and ignore the given test set."));
  }
}

const StageRegistration registration(stage_view.splits, make_view<SplitsView>);

} // namespace
} // namespace knn::inline ui

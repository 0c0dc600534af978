// The learning curve: the score against the number of training points.
#include "analysis/score_words.hpp"
#include "analysis/validation_studies.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/layout.hpp"
#include "ui/stage/chart_height.hpp"
#include "ui/views/validation/study.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {
namespace {

class LearningView : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {560, 400}; }

private:
  Live<std::pair<AssessmentKey, std::size_t>, Learning> learning_{WhenLate::mark};
};

void LearningView::draw_in(Ui& ui, Rect rect) {
  const auto learning = study(ui, learning_, learning_of);
  if (!learning) {
    return;
  }
  const auto& [sizes, training, validated] = learning->curve;
  const Task task = ui.workspace.fitted().examples->task;
  const Measure measure = defined_measure(learning->curve);
  Chart spec{
      .name = tr("Learning curve"),
      .x_name = tr("Training points"),
      .y_name = tr(reading_name(task, measure)),
      .series =
          {{tr(words_for(EvaluationMethod::training).name), {}, ui.theme.muted, Stroke::dotted},
           {tr(words_for(EvaluationMethod::cross_validation).name), {}, ui.theme.accent}},
      .y_floor = task == Task::regression && measure == Measure::score ? -1.0 : 0.0};
  if (measure == Measure::score) {
    spec.y_ceiling = 1;
  }
  for (std::size_t step = 0; step < sizes.size(); ++step) {
    const auto size = static_cast<double>(sizes[step]);
    spec.series[0].points.push_back({size, reading_of(training[step].mean, measure)});
    spec.series[1].points.push_back({size, reading_of(validated[step].mean, measure)});
    spec.series[1].spread.push_back(reading_of(validated[step].deviation, measure));
  }
  const std::vector<Point>& line = spec.series[1].points;
  spec.description =
      tr("Cross-validation gives {first} with {fewest} points, and {last} with {most}.",
         reading_text(task, measure, line.front().y), sizes.front(),
         reading_text(task, measure, line.back().y), sizes.back());
  rect.cut_top(take(0).y - rect.y);
  space(-gap);
  chart(ui, take(chart_height(rect, 4 * line_height + 2 * gap)), spec);
  paragraph(ui, spec.description);
  paragraph(ui, tr("While the line still improves, more points would help."), Tone::muted);
}

const StageRegistration registration(stage_view.learning, make_view<LearningView>);

} // namespace
} // namespace knn::inline ui

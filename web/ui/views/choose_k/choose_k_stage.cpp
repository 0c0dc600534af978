// The chart and the table of every k, on the stage.
#include "analysis/score_words.hpp"
#include "knn/model.hpp"
#include "text/words.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/measure.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/chart_height.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/choose_k/k_results.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {
namespace {

std::string measure_name(const Ui& ui) {
  return measure_title(ui, measure_in_effect(ui.scene().settings));
}

std::string values_sentence(const KReading& reading, std::size_t k) {
  if (k > reading.curves->training.size()) {
    return tr("k = {k} is past the end of the chart.", k);
  }
  std::vector<std::string> values;
  values.reserve(reading.lines.size());
  for (const KLine& line : reading.lines) {
    values.push_back(tr("{method} {value}", line_name(line),
                        value_at(reading.curves->task, reading.measure, line.values, k)));
  }
  return tr("At k = {k}: {values}.", k, listed(values));
}

class LargeKChart : public View {
public:
  void draw_in(Ui& ui, Rect rect) override;
  Vec least_room() const override { return {560, 400}; }
  std::string title(const Ui& ui) const override {
    return tr("{measure} against k", measure_name(ui));
  }

private:
  std::shared_ptr<KResults> results_ = shared_state<KResults>();
};

void LargeKChart::draw_in(Ui& ui, Rect rect) {
  const KReading reading = results_->read(ui);
  const float options = ui.for_file ? 0 : ui.control_height() + gap;
  if (reading.lines.empty()) {
    paragraph(ui, reading.excuse, Tone::muted);
    draw_k_options(ui);
    return;
  }
  // The room for the words is the same at every k, so that the chart holds still.
  const auto lines = [&](const std::string& text) {
    return line_height * static_cast<float>(wrapped(text, rect.width * 0.95F).size()) + gap;
  };
  const std::string best = choice_sentences(reading);
  const float words =
      lines(best) + lines(values_sentence(reading, reading.curves->training.size()));
  // Where room is short, the picture gets it and the words are scrolled to.
  const float below = rect.height > 380 || ui.for_file ? words + options : options;
  const auto hovered = draw_k_chart(ui, take(chart_height(rect, below)), reading);
  draw_k_options(ui);
  paragraph(ui, best);
  paragraph(ui, values_sentence(reading, hovered.value_or(ui.workspace.fitted().model->k())),
            Tone::muted);
}

class LargeKTable : public View {
public:
  void draw_in(Ui& ui, Rect rect) override {
    const KReading reading = results_->read(ui);
    paragraph(ui, reading.excuse, Tone::muted);
    if (!reading.lines.empty()) {
      draw_every_k(ui, reading, rect.height);
    }
  }
  std::string title(const Ui& ui) const override {
    return tr("{measure} at every k", measure_name(ui));
  }

private:
  std::shared_ptr<KResults> results_ = shared_state<KResults>();
};

const StageRegistration chart_registration(stage_view.choose_k, make_view<LargeKChart>);
const StageRegistration table_registration(stage_view.every_k, make_view<LargeKTable>);

} // namespace
} // namespace knn::inline ui

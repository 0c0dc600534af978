// Bias and variance, and what noise features do, on the stage.
#include "ui/kit/layout.hpp"
#include "ui/kit/prose.hpp"
#include "ui/stage/chart_height.hpp"
#include "ui/stage/shared_state.hpp"
#include "ui/views/plot/effect_charts.hpp"
#include "ui/views/view.hpp"

namespace knn::inline ui {
namespace {

constexpr float caption_room = 2 * line_height;

class LargeBiasVariance : public View {
public:
  void draw_in(Ui& ui, Rect rect) override {
    const Fitted& fitted = ui.workspace.fitted();
    const Provenance provenance = provenance_.of(fitted.scene);
    if (!fitted.model || !has_bias_and_variance(fitted.scene, provenance)) {
      paragraph(ui,
                tr("Bias and variance are measured against a known curve. Choose a generated data "
                   "set for regression with one feature."),
                Tone::muted);
      return;
    }
    paragraph(ui, chart_->draw(ui, take(chart_height(rect, caption_room)), provenance));
  }
  Vec least_room() const override { return {560, 400}; }

private:
  std::shared_ptr<BiasVarianceChart> chart_ = shared_state<BiasVarianceChart>();
  ProvenanceCheck provenance_;
};

class LargeNoiseCharts : public View {
public:
  void draw_in(Ui& ui, Rect rect) override {
    const Fitted& fitted = ui.workspace.fitted();
    if (!fitted.model || fitted.scene.settings.noise_features == 0) {
      paragraph(ui, tr("Add noise features to some points, and this shows what they do."),
                Tone::muted);
      return;
    }
    const float height =
        std::max(rect.height - caption_room - gap, rect.width < 440 ? 340.0F : 170);
    paragraph(ui, charts_->draw(ui, take(height)));
  }
  Vec least_room() const override { return {640, 400}; }

private:
  std::shared_ptr<NoiseCharts> charts_ = shared_state<NoiseCharts>();
};

const StageRegistration bias_registration(stage_view.bias_variance, make_view<LargeBiasVariance>);
const StageRegistration noise_registration(stage_view.noise, make_view<LargeNoiseCharts>);

} // namespace
} // namespace knn::inline ui

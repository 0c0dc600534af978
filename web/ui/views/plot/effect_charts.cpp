#include "ui/views/plot/effect_charts.hpp"

#include "analysis/explanation.hpp"
#include "knn/model.hpp"
#include "text/message.hpp"
#include "ui/kit/chart.hpp"

namespace knn::inline ui {
namespace {

template <class Height> std::vector<Point> against_k(std::size_t max_k, Height height) {
  std::vector<Point> points;
  for (std::size_t k = 1; k <= max_k; ++k) {
    points.push_back({static_cast<double>(k), height(k)});
  }
  return points;
}

Chart bias_variance_chart(const BiasVariance& parts, const Theme& theme) {
  const std::size_t max_k = parts.variance.size();
  const std::size_t best = parts.best_k();
  return {
      .name = tr("Bias and variance against k"),
      .description = tr("The expected error is least at k = {k}.", best),
      .x_name = "k",
      .y_name = tr("Squared error"),
      .series = {{tr("Total"), against_k(max_k, [&](std::size_t k) { return parts.error_at(k); }),
                  theme.text},
                 {tr("Bias²"),
                  against_k(max_k, [&](std::size_t k) { return parts.bias_squared[k - 1]; }),
                  theme.accent},
                 {tr("Variance"),
                  against_k(max_k, [&](std::size_t k) { return parts.variance[k - 1]; }),
                  warm_series_colour(theme), Stroke::dashed},
                 {tr("Noise"), against_k(max_k, [&](std::size_t) { return parts.noise; }),
                  theme.muted, Stroke::dotted}},
      .y_floor = 0,
      // At the largest k the bias would dwarf the dip that matters.
      .y_ceiling = std::max(2 * parts.error_at(1), 3 * parts.error_at(best)),
      .best = Point{static_cast<double>(best), parts.error_at(best)},
      .best_label = tr("least at {k}", best)};
}

std::string noise_caption(const NoiseEffect& effect) {
  if (effect.with.histogram.empty()) {
    return tr("Add more points to see what noise does to their distances.");
  }
  return tr("A point's nearest neighbour is {share} as far away as its farthest; without noise, "
            "{share_without}.",
            percent_text(effect.with.nearest_to_farthest),
            percent_text(effect.without.nearest_to_farthest));
}

std::string headline_name(const Examples& examples) {
  const bool tested = headline_method(examples) == EvaluationMethod::test;
  if (examples.task == Task::classification) {
    return tested ? tr("Accuracy on test points") : tr("Accuracy, cross-validated");
  }
  return tested ? tr("R² on test points") : tr("R², cross-validated");
}

} // namespace

bool has_bias_and_variance(const Scene& scene, Provenance provenance) {
  return curve_source_of(scene) && provenance != Provenance::other;
}

std::string BiasVarianceChart::draw(Ui& ui, Rect place, Provenance provenance, Vec corner) {
  const Scene scene = ui.workspace.fitted().scene;
  const std::size_t k = ui.workspace.fitted().model->k();
  ModelOptions any_k = scene.settings.model;
  any_k.k = 1;
  const auto parts =
      bias_variance_.show(ui.workspace, tr("Measuring bias and variance"),
                          std::tuple(scene.settings.source, any_k, scene.data.table.row_count(),
                                     ui.workspace.fitted().model->rows()),
                          [scene] { return bias_and_variance(scene); });
  if (!parts || parts->variance.empty()) {
    return "";
  }
  if (place.height > 0) {
    Chart spec = bias_variance_chart(*parts, ui.theme);
    spec.marked_x = static_cast<double>(k);
    spec.corner = corner;
    spec.picks = scene.offers(setting_key.k);
    if (const auto picked = chart(ui, place, spec).picked_x) {
      ui.set(setting_key.k, *picked);
    }
  }
  if (k > parts->variance.size()) {
    return "";
  }
  const std::string bias = rounded_text(parts->bias_squared[k - 1], 2);
  const std::string variance = rounded_text(parts->variance[k - 1], 2);
  return provenance == Provenance::edited
             ? tr("At k = {k}, bias² is {bias} and variance {variance}, for fresh samples without "
                  "your changes.",
                  k, bias, variance)
             : tr("At k = {k}, bias² is {bias} and variance {variance}.", k, bias, variance);
}

std::string NoiseCharts::draw(Ui& ui, Rect place, Vec corner) {
  const Fitted& fitted = ui.workspace.fitted();
  const auto effect = noise_effect_.show(ui.workspace, tr("Scoring with noise"),
                                         assessment_key(fitted, EvaluationMethod::cross_validation),
                                         [fitted] { return noise_effect(fitted); });
  if (!effect || place.height <= 0) {
    return effect ? noise_caption(*effect) : "";
  }
  const bool side_by_side = place.width >= 440 && place.width > place.height;
  const Rect first =
      side_by_side ? place.cut_left(place.width / 2 - gap) : place.cut_top(place.height / 2);
  place.cut_left(side_by_side ? 2 * gap : 0);
  place.cut_top(side_by_side ? 0 : gap);
  if (!effect->scores.empty()) {
    const std::string name = headline_name(*fitted.examples);
    chart(ui, first,
          {.name = tr("Score against noise features"),
           .description =
               tr("{score} goes from {first} to {last}.", name,
                  score_text(effect->scores.front().y), score_text(effect->scores.back().y)),
           .x_name = tr("Noise features"),
           .y_name = tr("Score"),
           .series = {{name, effect->scores, ui.theme.accent}},
           .y_ceiling = 1,
           .corner = side_by_side ? Vec{0, corner.y} : corner});
  }
  if (!effect->with.histogram.empty()) {
    chart(ui, place,
          {.name = tr("Spread of distances"),
           .description = noise_caption(*effect),
           .x_name = tr("Distance ÷ mean distance"),
           .y_name = tr_in("proportion", "Share"),
           .series = {{tr("With noise"), effect->with.histogram, ui.theme.accent},
                      {tr_in("without noise", "Without"), effect->without.histogram,
                       warm_series_colour(ui.theme), Stroke::dashed}},
           .whole_x = false,
           .y_floor = 0,
           .corner = side_by_side ? corner : Vec{}});
  }
  return noise_caption(*effect);
}

} // namespace knn::inline ui

#include "ui/views/plot/pane.hpp"

#include "base/await.hpp"
#include "scene/stage.hpp"

namespace knn::inline ui {
namespace {

/// In UI pixels. Lines that are smoothed need no finer cells, and there are many resamples.
constexpr double overlay_cell_size = 2.5;

template <class Wrapped, class T> Job<Wrapped> with_axes(Fitted fitted, Job<T> job) {
  KNN_AWAIT(value, std::move(job), 0, 1);
  co_return Wrapped{std::move(fitted), std::move(value)};
}

} // namespace

Raster Pane::raster(double cell_size) const {
  return raster_of(viewport_.shown, viewport_.area, cell_size, content_.fitted.plane.layout);
}

template <class Key, class T, class Make>
std::shared_ptr<const T> Pane::on_axes(Ui& ui, Live<Key, OnAxes<T>>& live, std::string_view doing,
                                       const Key& key, Make make) {
  const Fitted& fitted = content_.fitted;
  const auto latest = live.show(
      ui.workspace, doing, key, [=] { return with_axes<OnAxes<T>>(fitted, make(fitted)); },
      ui.budget);
  return latest && same_axes(latest->fitted, fitted)
             ? std::shared_ptr<const T>(latest, &latest->value)
             : nullptr;
}

void Pane::update_backdrop(Ui& ui, const Box& area, const Variant* variant) {
  content_ = {ui.workspace.fitted()};
  viewport_ = viewport_of(content_.fitted.scene, area);
  density_ = ui.pixel_ratio;
  FoldFit shown = fold_->show(ui.workspace, ui.budget);
  if (variant != nullptr) {
    content_ = {variant_.show(ui.workspace, std::move(shown.fitted), *variant, ui.budget),
                variant->label};
  } else {
    content_.fitted = std::move(shown.fitted);
  }
  content_.fold = shown.fold;
  const Fitted& fitted = content_.fitted;
  if (!fitted.model || fitted.scene.hides(page_part.regions)) {
    return;
  }
  const Raster cells = raster(1 / density_);
  const bool shading = fitted.scene.settings.shading;
  const auto latest = backdrop_.show(
      ui.workspace, tr("Drawing the prediction"),
      DrawingKey{shown_model(fitted), fitted.plane, cells, shading ? 1 : 0},
      [=](std::shared_ptr<const Backdrop> previous) {
        return make_backdrop(fitted, cells, shading, std::move(previous));
      },
      ui.budget);
  content_.backdrop = latest && same_axes(latest->fitted, fitted) ? latest : nullptr;
}

void Pane::update_overlays(Ui& ui, const std::optional<ProbeRequest>& probe,
                           Provenance provenance) {
  const Fitted& fitted = content_.fitted;
  if (fitted.model) {
    update_assessments(ui);
  }
  if (fitted.examples->y.size() > most_single_markers) {
    update_crowd(ui);
  }
  if (fitted.model && fitted.linear && probe) {
    const bool answers = !fitted.scene.hides(page_part.verdict) &&
                         probe->look.stage.value_or(Stage::decide) == Stage::decide;
    content_.rival_answer = answers ? rival_answer(fitted, fitted.plane.query_at(probe->at)) : "";
  } else if (fitted.model && probe) {
    update_probe(*probe);
  }
  update_lines(ui, provenance);
  content_.highlighted = ui.highlighted();
}

void Pane::update_assessments(Ui& ui) {
  const Fitted& fitted = content_.fitted;
  const Scene& scene = fitted.scene;
  const bool has_test = !fitted.examples->test.empty();
  const bool residuals =
      fitted.plane.layout == Layout::curve &&
      ((scene.settings.tab == page_part.scores.key && !scene.hides(page_part.scores)) ||
       is_staged(scene, stage_view.residuals));
  // A crowd's assessment is long work, which must not come before its picture.
  const Budget budget = fitted.examples->y.size() <= most_single_markers ? ui.budget : nullptr;
  if ((has_test || residuals) && !scene.hides(page_part.regions)) {
    const EvaluationMethod method = has_test ? EvaluationMethod::test : EvaluationMethod::training;
    content_.assessed = assessed_.show(
        ui.workspace, tr("Scoring"), assessment_key(fitted, method),
        [=] { return assess(fitted, method); }, budget);
  }
  if (!content_.title.empty()) {
    const auto scores = scores_.show(ui.workspace, tr("Scoring"),
                                     assessment_key(fitted, EvaluationMethod::cross_validation),
                                     [=] { return variant_scores(fitted); });
    content_.scores = scores ? score_labels(*scores) : std::vector<std::string>();
    if (scores && scores->held_out && content_.fold > 0) {
      // Translators: the score on the fold that is held out. Keep it short.
      content_.scores.back() = tr("fold {score}", score_text(scores->held_out->score));
    }
  }
}

void Pane::update_crowd(Ui& ui) {
  const Fitted& fitted = content_.fitted;
  const auto latest = crowd_.show(
      ui.workspace, tr("Drawing the points"),
      std::tuple(fitted.examples, fitted.plane.across, fitted.plane.upwards, viewport_, density_,
                 ui.theme.dark, content_.assessed),
      [fitted, theme = ui.theme, viewport = viewport_, density = density_,
       tested = content_.assessed](std::shared_ptr<const Crowd> previous) {
        return paint_crowd(fitted, theme, viewport, density, tested, std::move(previous));
      },
      ui.budget);
  content_.crowd = latest && same_axes(latest->fitted, fitted) ? latest : nullptr;
}

void Pane::update_probe(const ProbeRequest& probe) {
  const Fitted& fitted = content_.fitted;
  const bool with_ranks = probe.look.stage.has_value();
  const auto key = std::tuple(fitted.model, fitted.plane, probe.at, viewport_.shown, with_ranks);
  if (key != probe_key_) {
    probe_ = std::make_shared<const ProbeReading>(
        read_probe(fitted, probe.at, viewport_.shown, with_ranks));
    probe_key_ = key;
  }
  content_.probe = probe_;
  content_.probe_look = probe.look;
}

void Pane::update_lines(Ui& ui, Provenance provenance) {
  const Fitted& fitted = content_.fitted;
  const Settings& settings = fitted.scene.settings;
  const Raster coarse = raster(overlay_cell_size);
  if (settings.truth && setting(setting_key.truth).applies(settings)) {
    content_.truth = on_axes(
        ui, truth_, tr("Finding the true pattern"),
        std::tuple(settings.source, provenance, fitted.plane, fitted.scene.data.target, coarse),
        [=](const Fitted& of) { return find_truth(of.scene, provenance, coarse); });
  }
  if (!fitted.model) {
    return;
  }
  if (shows_voronoi(fitted)) {
    const Raster fine = raster(1);
    content_.voronoi = on_axes(ui, voronoi_, tr("Drawing the cells"),
                               DrawingKey{fitted.model, fitted.plane, fine, 0},
                               [=](const Fitted& of) { return voronoi_lines(of, fine); });
  }
  if (const std::size_t count = settings.resamples; count > 0) {
    const Raster cells = fitted.plane.layout == Layout::curve ? raster(1) : coarse;
    content_.resamples = on_axes(ui, resamples_, tr("Resampling"),
                                 DrawingKey{shown_model(fitted), fitted.plane, cells, count},
                                 [=](const Fitted& of) { return resample(of, cells, count); });
  }
}

void Pane::draw(Ui& ui, const PanePlace& place) {
  draw_pane({ui.painter, ui.theme, viewport_}, *this, place, content_);
}

void Pane::show(const PlotCanvas& canvas, Layer layer, const Image& image) {
  textures_.at(static_cast<std::size_t>(layer)).draw(canvas, image);
}

} // namespace knn::inline ui

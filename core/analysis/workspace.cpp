#include "analysis/workspace.hpp"

#include "analysis/spare_rows.hpp"
#include "base/await.hpp"
#include "knn/gaps.hpp"
#include "knn/gather.hpp"
#include "knn/model.hpp"
#include "text/message.hpp"

namespace knn::inline analysis {
namespace {

bool always() { return true; }

/// `training` is null when there is no training row.
Job<FitRows> make_rows(Scene scene, std::shared_ptr<SpareRows> spare_rows) {
  KNN_AWAIT(prepared, prepare_examples(scene), 0.0, 0.9);
  auto examples = std::make_shared<Examples>(std::move(prepared));
  const Examples& all = *examples;
  if (all.train.empty()) {
    co_return FitRows{std::move(examples), nullptr};
  }
  co_yield 0.9;
  KNN_AWAIT(set, gather_set({examples, &all.x}, all.y, all.classes.size(), all.train), 0.9, 1);
  set.gaps = gaps_among(all.gaps.get(), all.y.size(), all.train);
  co_return spare_rows->keep(scene, std::move(examples), std::move(set));
}

} // namespace

Job<Fitted> fit_scene(Scene scene, std::optional<Fitted> previous) {
  Fitted fitted{std::move(scene)};
  const std::shared_ptr<const Model> old = previous ? previous->model : nullptr;
  const bool same_rows = previous && same_examples(fitted.scene, previous->scene);
  const auto moved = old && !same_rows ? moved_rows(previous->scene, fitted.scene) : std::nullopt;
  const bool has_spares = (same_rows || moved) && previous->spare_rows;
  fitted.spare_rows = has_spares ? previous->spare_rows : std::make_shared<SpareRows>();

  std::optional<FitRows> rows =
      same_rows ? FitRows{previous->examples, old ? old->shared_training() : nullptr}
                : fitted.spare_rows->edited_for(fitted.scene);
  if (!rows) {
    KNN_AWAIT(made, make_rows(fitted.scene, fitted.spare_rows), 0.0, 0.5);
    rows = std::move(made);
  }
  fitted.examples = rows->examples;
  fitted.plane = plane_of(fitted.scene, fitted.examples->features);
  if (!rows->training) {
    co_return fitted;
  }

  ModelOptions options = fitted_options(fitted.scene, *fitted.examples);
  if (same_rows && old->options() == options) {
    fitted.model = old;
    co_return fitted;
  }
  KNN_AWAIT(model, fit_model(rows->training, std::move(options), old), 0.5, 1.0);
  if (moved) {
    model.descend_from(*old, training_rows(*fitted.examples, *moved));
  }
  fitted.model = std::make_shared<const Model>(std::move(model));
  co_return fitted;
}

bool same_axes(const Fitted& a, const Fitted& b) {
  const auto& ours = a.examples->features;
  const auto& theirs = b.examples->features;
  return a.plane.layout == b.plane.layout && ours[a.plane.across] == theirs[b.plane.across] &&
         ours[a.plane.upwards] == theirs[b.plane.upwards];
}

Workspace::Workspace(Scene scene)
    : session_(std::move(scene)), fitted_(fit_scene(session_.scene()).finish()),
      fitted_revision_(session_.revision()) {}

bool Workspace::send(const Command& command) {
  const Status status = session_.dispatch(command);
  if (!status) {
    notify(status.error().message);
  }
  return static_cast<bool>(status);
}

void Workspace::refresh(const Budget& budget) {
  if (is_current()) {
    return;
  }
  const Scene& now = scene();
  if (!fit_scene_ || now.settings.model != fit_scene_->settings.model ||
      now.settings.positive != fit_scene_->settings.positive || !same_examples(now, *fit_scene_)) {
    fit_scene_ = now;
    fit_.want(session_.revision(), [this, now] { return fit_scene(now, fitted_); });
  }
  scheduler_.need(fit_, tr("Fitting the model"));
  fit_.step(budget);
  if (const auto& latest = fit_.value_; fit_.current()) {
    fitted_ = {now, latest->examples, latest->model, plane_of(now, latest->examples->features)};
    fitted_.spare_rows = latest->spare_rows;
    fitted_revision_ = session_.revision();
    fit_lag_.restart();
  } else if (latest && latest->model != fitted_.model) {
    fitted_ = *latest;
    fit_lag_.restart();
  }
}

Freshness Workspace::take_freshness() {
  scheduler_.report(fit_lag_.judge(fit_, scheduler_.time(), session_.in_gesture()));
  return scheduler_.take_worst();
}

const Fitted& Workspace::fitted_now() {
  fit_.resume();
  refresh(always);
  return fitted_;
}

} // namespace knn::inline analysis

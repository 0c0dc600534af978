#include "analysis/fold_fit.hpp"

#include "analysis/experiment.hpp"
#include "base/await.hpp"
#include "knn/gather.hpp"
#include "knn/model.hpp"
#include "learn/validation.hpp"
#include "scene/stage.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline analysis {

std::size_t current_fold(const Settings& settings) {
  return std::min(settings.fold, settings.folds);
}

Job<FoldFit> fit_fold(Fitted fitted) {
  const auto folds = folds_of(experiment_of(fitted));
  if (!folds) {
    co_return FoldFit{std::move(fitted)};
  }
  const std::size_t fold = current_fold(fitted.scene.settings);
  const Split split = folds->split(fold - 1);
  KNN_AWAIT(holdout, hold_out(fitted.model->shared_training(), split), 0, 0.3);
  KNN_AWAIT(model, fit_model(holdout.seen, fitted.model->options()), 0.3, 0.7);

  const Examples& own = *fitted.examples;
  std::vector<std::size_t> all(own.y.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  KNN_AWAIT(x, gather({fitted.examples, &own.x}, std::move(all)), 0.7, 1);
  Examples examples{.task = own.task,
                    .features = own.features,
                    .target_name = own.target_name,
                    .classes = own.classes,
                    .x = std::move(x),
                    .y = own.y,
                    .rows = own.rows};
  // A fold fills its gaps from its own training rows.
  const bool has_gaps = fitted.model->training().gaps != nullptr;
  for (const bool held : {false, true}) {
    const FeatureMatrix& filled = held ? holdout.held.x : holdout.seen->x;
    std::vector<std::size_t>& side = held ? examples.test : examples.train;
    for (const std::size_t row : held ? split.test : split.train) {
      for (std::size_t column = 0; has_gaps && column < filled.columns(); ++column) {
        examples.x.set(own.train[row], column, filled(side.size(), column));
      }
      side.push_back(own.train[row]);
      if (has_gaps && side.size() % 256 == 0) {
        co_yield 1;
      }
    }
  }
  fitted.examples = std::make_shared<const Examples>(std::move(examples));
  fitted.model = std::make_shared<const Model>(std::move(model));
  co_return FoldFit{std::move(fitted), fold};
}

FoldFit LiveFold::show(Workspace& workspace, const Budget& budget) {
  Fitted own = workspace.fitted();
  if (!own.model || !is_staged(own.scene, stage_view.folds)) {
    return {std::move(own)};
  }
  const auto latest = fit_.show(
      workspace, tr("Fitting the model"),
      {assessment_key(own, EvaluationMethod::cross_validation), current_fold(own.scene.settings)},
      [own] { return fit_fold(own); }, budget);
  if (fit_.current()) {
    source_ = own.examples;
  }
  if (latest && source_.lock() == own.examples) {
    own.examples = latest->fitted.examples;
    own.model = latest->fitted.model;
    return {std::move(own), latest->fold};
  }
  if (latest && same_axes(latest->fitted, own)) {
    return *latest;
  }
  own.model = nullptr;
  return {std::move(own)};
}

} // namespace knn::inline analysis

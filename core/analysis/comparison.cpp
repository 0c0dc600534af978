#include "analysis/comparison.hpp"

#include "base/await.hpp"
#include "knn/model.hpp"
#include "text/message.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

/// The scene's own choice takes the last place if it is not among the usual ones.
template <class Option>
std::vector<Variant> variants_of(const Fitted& fitted, SettingKey name,
                                 Option ModelOptions::* member, std::vector<Option> values) {
  const ModelOptions& own = fitted.model->options();
  if (std::ranges::find(values, own.*member) == values.end()) {
    values.back() = own.*member;
  }
  std::vector<Variant> variants;
  for (const Option value : values) {
    Settings settings;
    settings.model = own;
    settings.model.*member = value;
    variants.push_back(
        {settings.model,
         {std::string(name.key), std::string(current_choice(setting(name), settings).key)}});
  }
  return variants;
}

std::vector<Variant> k_variants(const Fitted& fitted) {
  std::vector<Variant> variants;
  const std::size_t rows = fitted.model->rows();
  for (const double k : fitted.scene.settings.compare_k) {
    variants.push_back({fitted.model->options(), {"k", k}});
    variants.back().options.k = static_cast<std::size_t>(std::min(k, static_cast<double>(rows)));
  }
  variants.resize(std::min(variants.size(), most_variants));
  return variants;
}

} // namespace

std::string variant_label(const Variant& variant) {
  if (const auto* asked = std::get_if<double>(&variant.adoption.value)) {
    const std::size_t k = variant.options.k;
    return *asked > static_cast<double>(k) ? tr("k = {k} (all {rows})", exact_text(*asked), k)
                                           : tr("k = {k}", exact_text(*asked));
  }
  Settings settings;
  settings.model = variant.options;
  return tr(current_choice(setting(SettingKey{variant.adoption.key}), settings).label);
}

std::vector<Variant> compared_variants(const Fitted& fitted) {
  if (!fitted.model) {
    return {};
  }
  switch (fitted.scene.settings.compare) {
  case Compare::k:
    return k_variants(fitted);
  case Compare::metric:
    return variants_of(fitted, setting_key.metric, &ModelOptions::metric,
                       {Metric::euclidean, Metric::manhattan, Metric::chebyshev});
  case Compare::weights:
    return variants_of(fitted, setting_key.weights, &ModelOptions::weights,
                       {Weights::uniform, Weights::distance});
  case Compare::scaling:
    return variants_of(fitted, setting_key.scaling, &ModelOptions::scaling,
                       {Scaling::none, Scaling::zscore});
  case Compare::feature_weights:
  case Compare::off:
    break;
  }
  return {};
}

std::size_t explained_variant(const Fitted& fitted, const std::vector<Variant>& variants) {
  const ModelOptions& own = fitted.model->options();
  const auto nearest = std::ranges::min_element(variants, {}, [&](const Variant& variant) {
    const auto [low, high] = std::minmax(variant.options.k, own.k);
    return std::pair(variant.options != own, high - low);
  });
  return static_cast<std::size_t>(nearest - variants.begin());
}

Job<Fitted> refit(Fitted fitted, ModelOptions options, std::shared_ptr<const Model> previous) {
  KNN_AWAIT(model, fit_model(fitted.model->shared_training(), options, std::move(previous)), 0, 1);
  fitted.model = std::make_shared<const Model>(std::move(model));
  // Weights stay as they are: the scene has one for each column, the model for each feature.
  options.feature_weights = fitted.scene.settings.model.feature_weights;
  fitted.scene.settings.model = std::move(options);
  co_return fitted;
}

Fitted LiveVariant::show(Workspace& workspace, const Variant& variant, const Budget& budget) {
  Fitted own = workspace.fitted();
  const auto other = fitted_.show(
      workspace, tr("Fitting the models"), {own.model, variant.options},
      [own, options = variant.options](const std::shared_ptr<const Fitted>& previous) {
        return refit(own, options, previous ? previous->model : own.model);
      },
      budget);
  if (other && other->examples == own.examples) {
    own.model = other->model;
    own.scene.settings.model = other->scene.settings.model;
  } else if (other && same_axes(*other, own)) {
    return *other;
  } else {
    own.model = nullptr;
  }
  return own;
}

Job<VariantScores> variant_scores(Fitted fitted) {
  const EvaluationMethod method = headline_method(*fitted.examples);
  KNN_AWAIT(training, assess(fitted, EvaluationMethod::training), 0, 0.5);
  KNN_AWAIT(held_out, assess(fitted, method), 0.5, 1);
  co_return VariantScores{training.performance,
                          held_out.obstacle.empty() ? std::optional(held_out.performance)
                                                    : std::nullopt,
                          method == EvaluationMethod::test};
}

std::vector<std::string> score_labels(const VariantScores& scores) {
  std::vector<std::string> labels{tr("train {score}", score_text(scores.training.score))};
  if (scores.held_out) {
    const std::string score = score_text(scores.held_out->score);
    // Translators: CV is short for cross-validation.
    labels.push_back(scores.tested ? tr("test {score}", score) : tr("CV {score}", score));
  }
  return labels;
}

} // namespace knn::inline analysis

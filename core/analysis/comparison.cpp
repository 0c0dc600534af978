#include "analysis/comparison.hpp"

#include "analysis/explanation.hpp"
#include "base/await.hpp"
#include "knn/model.hpp"
#include "learn/linear/model.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cassert>

namespace knn::inline analysis {
namespace {

/// Enough to change the picture at a glance, while the other features still count.
constexpr double example_weight = 3;
constexpr std::size_t most_named_weights = 2;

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
    const Choice& choice = current_choice(setting(name), settings);
    variants.push_back({settings.model, tr(choice.label),
                        SetSetting{std::string(name.key), std::string(choice.key)}});
  }
  return variants;
}

std::vector<Variant> k_variants(const Fitted& fitted) {
  std::vector<Variant> variants;
  const std::size_t rows = fitted.model->rows();
  for (const double k : fitted.scene.settings.compare_k) {
    ModelOptions options = fitted.model->options();
    options.k = static_cast<std::size_t>(std::min(k, static_cast<double>(rows)));
    variants.push_back({options,
                        k > static_cast<double>(rows)
                            ? tr("k = {k} (all {rows})", exact_text(k), rows)
                            : tr("k = {k}", exact_text(k)),
                        SetSetting{std::string(setting_key.k.key), k}});
  }
  assert(variants.size() <= most_variants);
  return variants;
}

bool has_own_weights(const Scene& scene) {
  return std::ranges::any_of(scene.settings.model.feature_weights,
                             [](double weight) { return weight != 1; });
}

/// "x weighs 3, y weighs 0.5", without the weights that are 1.
std::string weights_label(const Scene& scene) {
  std::vector<std::string> parts;
  for (std::size_t position = 0; position < scene.data.features.size(); ++position) {
    if (const double weight = scene.settings.model.feature_weights[position]; weight != 1) {
      parts.push_back(tr("{feature} weighs {weight}",
                         scene.data.table.columns[scene.data.features[position]].name,
                         local_text(weight)));
    }
  }
  return parts.size() <= most_named_weights ? with_commas(parts) : tr("Your weights");
}

std::size_t position_among_features(const Dataset& data, std::size_t column) {
  return static_cast<std::size_t>(std::ranges::find(data.features, column) - data.features.begin());
}

std::vector<Variant> feature_weight_variants(const Fitted& fitted) {
  Scene weighted = fitted.scene;
  if (!has_own_weights(weighted)) {
    const std::size_t across = position_among_features(weighted.data, weighted.data.axes[0]);
    weighted.settings.model.feature_weights[across] = example_weight;
  }
  ModelOptions equal = fitted.model->options();
  std::ranges::fill(equal.feature_weights, 1);
  return {{equal, tr("Equal weights")},
          {fitted_options(weighted, *fitted.examples), weights_label(weighted)}};
}

/// The scene has a weight for each column, and a model one for each feature that comes of it.
std::vector<double> column_weights(const Fitted& fitted, const ModelOptions& options) {
  std::vector<double> weights = fitted.scene.settings.model.feature_weights;
  for (std::size_t position = 0; position < options.feature_weights.size(); ++position) {
    if (const Feature& feature = fitted.examples->features[position];
        feature.encoding != Encoding::noise) {
      weights[position_among_features(fitted.scene.data, feature.column)] =
          options.feature_weights[position];
    }
  }
  return weights;
}

} // namespace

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
    return feature_weight_variants(fitted);
  case Compare::linear: {
    const ModelOptions& own = fitted.model->options();
    return {{own, tr("k-NN, k = {k}", own.k)},
            {{.scaling = own.scaling, .threshold = own.threshold, .positive = own.positive},
             rival_name(fitted.examples->task),
             std::nullopt,
             true}};
  }
  case Compare::off:
    break;
  }
  return {};
}

std::string example_caption(const Fitted& fitted) {
  const bool has_example = fitted.model && fitted.examples->features.size() > 1 &&
                           fitted.scene.settings.compare == Compare::feature_weights &&
                           !has_own_weights(fitted.scene);
  return has_example ? tr("Your feature weights are all 1, so the second pane is an example.") : "";
}

std::vector<std::string> comparison_captions(const Fitted& fitted) {
  const Settings& settings = fitted.scene.settings;
  std::vector<std::string> captions;
  if (!fitted.model || settings.compare == Compare::off) {
    return captions;
  }
  if (settings.veil && !fitted.scene.hides(page_part.regions)) {
    captions.push_back(tr("Grey: where the panes differ."));
  }
  if (settings.compare == Compare::feature_weights && fitted.examples->features.size() == 1) {
    captions.push_back(tr("With one feature, no weight changes which points are nearest."));
  }
  if (headline_method(*fitted.examples) == EvaluationMethod::cross_validation) {
    captions.push_back(tr("CV is the cross-validated score."));
  }
  return captions;
}

std::size_t explained_variant(const Fitted& fitted, const std::vector<Variant>& variants) {
  const ModelOptions& own = fitted.model->options();
  const auto nearest = std::ranges::min_element(variants, {}, [&](const Variant& variant) {
    const auto [low, high] = std::minmax(variant.options.k, own.k);
    return std::pair(variant.linear || variant.options != own, high - low);
  });
  return static_cast<std::size_t>(nearest - variants.begin());
}

Job<Fitted> refit(Fitted fitted, ModelOptions options, std::shared_ptr<const Model> previous) {
  KNN_AWAIT(model, fit_model(fitted.model->shared_training(), options, std::move(previous)), 0, 1);
  fitted.model = std::make_shared<const Model>(std::move(model));
  options.feature_weights = column_weights(fitted, options);
  fitted.scene.settings.model = std::move(options);
  co_return fitted;
}

std::string rival_name(Task task) {
  return task == Task::classification ? tr("Logistic regression") : tr("Least squares");
}

Job<Fitted> with_rival(Fitted fitted, std::shared_ptr<const Fitted> previous) {
  const LinearOptions options = rival_options(fitted.model->options());
  if (previous && previous->linear && previous->examples == fitted.examples &&
      previous->linear->options().scaling == options.scaling) {
    fitted.linear = std::make_shared<const LinearModel>(previous->linear->coefficients(),
                                                        fitted.model->class_count(), options);
    co_return fitted;
  }
  previous.reset();
  KNN_AWAIT(linear, fit_linear(fitted.model->shared_training(), options), 0, 1);
  fitted.linear = std::make_shared<const LinearModel>(std::move(linear));
  co_return fitted;
}

std::string rival_answer(const Fitted& fitted, Row query) {
  const Prediction prediction = fitted.linear->predict(query);
  const std::string answer = target_text(*fitted.examples, prediction.value);
  return fitted.examples->task == Task::regression
             ? answer
             : tr("{class}, with probability {share}", answer, percent_text(prediction.share));
}

std::shared_ptr<const void> shown_model(const Fitted& fitted) {
  return fitted.linear ? std::shared_ptr<const void>(fitted.linear) : fitted.model;
}

Fitted LiveVariant::show(Workspace& workspace, Fitted own, const Variant& variant,
                         const Budget& budget) {
  if (!own.model) {
    return own;
  }
  // The rival owes nothing to k, so it need not follow the model.
  const auto basis = variant.linear ? std::shared_ptr<const void>(own.examples) : own.model;
  auto other = fitted_.show(
      workspace, tr("Fitting the models"), {basis, variant.options},
      [own, variant](const std::shared_ptr<const Fitted>& previous) {
        return variant.linear ? with_rival(own, previous)
                              : refit(own, variant.options, previous ? previous->model : own.model);
      },
      budget);
  if (other && (other->linear != nullptr) != variant.linear) {
    other.reset();
  }
  if (other && other->examples == own.examples && variant.linear) {
    own.linear = other->linear;
  } else if (other && other->examples == own.examples) {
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

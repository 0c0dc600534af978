#include "app/views/compare.hpp"

#include "app/results/assessment.hpp"
#include "app/results/explanation.hpp"
#include "base/await.hpp"

#include <algorithm>
#include <cmath>

namespace knn {
namespace {

/// The scene's own choice takes the last place if it is not among the usual ones.
template <class Option>
std::vector<Variant> variants_of(const Fitted& fitted, std::string_view key,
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
    const Choice& choice = current_choice(setting(key), settings);
    variants.push_back(
        {std::string(choice.label), settings.model, {std::string(key), std::string(choice.key)}});
  }
  return variants;
}

std::vector<Variant> k_variants(const Fitted& fitted) {
  std::vector<Variant> variants;
  const std::size_t rows = fitted.model->rows();
  for (const double k : fitted.scene.settings.compare_k) {
    const bool too_many = k > static_cast<double>(rows);
    variants.push_back(
        {"k = " + exact_text(k) + (too_many ? " (all " + count_text(rows) + ")" : ""),
         fitted.model->options(),
         {"k", k}});
    variants.back().options.k = too_many ? rows : static_cast<std::size_t>(k);
  }
  variants.resize(std::min(variants.size(), most_variants));
  return variants;
}

double height_at(const Polyline& curve, double x) {
  const auto after = std::ranges::upper_bound(curve, x, {}, &Point::x);
  if (after == curve.begin() || after == curve.end()) {
    return after == curve.begin() ? curve.front().y : curve.back().y;
  }
  return std::lerp(after[-1].y, after->y, (x - after[-1].x) / (after->x - after[-1].x));
}

/// Marks where two backdrops disagree along one row of cells.
void mark_row(const Backdrop& a, const Backdrop& b, std::size_t row, std::uint8_t* marks) {
  const std::size_t width = a.raster.width;
  if (!a.picture) {
    const auto [low, high] = std::ranges::minmax(a.fitted.model->training().y);
    for (std::size_t column = 0; column < width; ++column) {
      const double x = a.raster.x_at(column);
      const double apart = std::abs(height_at(a.curve, x) - height_at(b.curve, x));
      marks[column] |= high > low && apart > notable_gap * (high - low) ? 1 : 0;
    }
  } else if (a.picture->labels.empty()) {
    const float* ours = &a.picture->levels[row * width];
    const float* theirs = &b.picture->levels[row * width];
    for (std::size_t column = 0; column < width; ++column) {
      marks[column] |= std::abs(ours[column] - theirs[column]) > notable_gap ? 1 : 0;
    }
  } else {
    const std::uint8_t* ours = &a.picture->labels[row * width];
    const std::uint8_t* theirs = &b.picture->labels[row * width];
    for (std::size_t column = 0; column < width; ++column) {
      marks[column] |= (ours[column] ^ theirs[column]) % tie_mark != 0 ? 1 : 0;
    }
  }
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
    return variants_of(fitted, "metric", &ModelOptions::metric,
                       {Metric::euclidean, Metric::manhattan, Metric::chebyshev});
  case Compare::weights:
    return variants_of(fitted, "weights", &ModelOptions::weights,
                       {Weights::uniform, Weights::distance});
  case Compare::scaling:
    return variants_of(fitted, "scaling", &ModelOptions::scaling, {Scaling::none, Scaling::zscore});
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
      workspace, "Fitting the models", {own.model, variant.options},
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

Job<std::string> variant_scores(Fitted fitted) {
  const Trial trial = headline_trial(*fitted.examples);
  KNN_AWAIT(training, assess(fitted, Trial::training), 0, 0.5);
  KNN_AWAIT(held_out, assess(fitted, trial), 0.5, 1);
  std::string text = "train " + score_text(training.grade.score);
  if (held_out.obstacle.empty()) {
    text += (trial == Trial::test ? ", test " : ", CV ") + score_text(held_out.grade.score);
  }
  co_return text;
}

Job<Disagreement> find_disagreement(std::vector<std::shared_ptr<const Backdrop>> backdrops) {
  const Raster raster = backdrops.front()->raster;
  Disagreement found{0, raster, std::vector<std::uint8_t>(raster.cells())};
  std::size_t marked = 0;
  for (std::size_t row = 0; row < raster.height; ++row) {
    std::uint8_t* marks = &found.cells[(raster.height - 1 - row) * raster.width];
    for (std::size_t second = 1; second < backdrops.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        mark_row(*backdrops[first], *backdrops[second], row, marks);
      }
    }
    marked += static_cast<std::size_t>(std::count(marks, marks + raster.width, 1));
    if (row % 256 == 255) {
      co_yield static_cast<double>(row) / static_cast<double>(raster.height);
    }
  }
  found.share = static_cast<double>(marked) / static_cast<double>(raster.cells());
  co_return found;
}

std::string disagreement_text(const Disagreement& disagreement, Task task) {
  const bool classes = task == Task::classification;
  if (disagreement.share == 0) {
    return classes ? "They agree everywhere in view." : "They are close everywhere in view.";
  }
  return (classes ? "They disagree on " : "They are over a tenth of the range apart on ") +
         percent_text(disagreement.share) + " of the plot, which is veiled in grey.";
}

} // namespace knn

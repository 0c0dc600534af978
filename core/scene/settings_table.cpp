#include "scene/settings.hpp"

#include "base/limits.hpp"
#include "data/catalogue.hpp"
#include "scene/scene.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

namespace knn::inline scene {
namespace {

// Choices stand in the order of their enum.
constexpr auto tasks = std::to_array<Choice>({
    {"classification", "Classify", "Predict which class a point belongs to."},
    {"regression", "Regress", "Predict a number."},
});
constexpr auto metrics = std::to_array<Choice>({
    {"euclidean", "Euclidean", "Straight-line distance."},
    {"manhattan", "Manhattan", "Distance along a street grid: the differences added up."},
    {"chebyshev", "Chebyshev", "The largest difference in any one feature."},
    {"minkowski", "Minkowski", "A family of distances: p = 1 is Manhattan and p = 2 Euclidean."},
    {"cosine", "Cosine", "Compares directions from the origin, and ignores length."},
    {"hamming", "Hamming", "The share of features that differ, for yes/no and category features."},
    {"mahalanobis", "Mahalanobis", "Allows for how the features spread and vary together."},
});
constexpr auto weightings = std::to_array<Choice>({
    {"uniform", "Equal", "Every neighbour counts the same."},
    {"distance", "By distance", "A neighbour twice as far counts half as much."},
    {"inverse-square", "Inverse square", "A neighbour twice as far counts a quarter as much."},
    {"gaussian", "Gaussian", "A neighbour's weight fades along a bell curve."},
});
constexpr auto scalings = std::to_array<Choice>({
    {"none", "None", "Features keep their own units."},
    {"zscore", "Z-score", "Each feature is counted in standard deviations from its mean."},
    {"minmax", "Min-max", "Each feature runs from 0 at its smallest to 1 at its largest."},
});
constexpr auto tie_rules = std::to_array<Choice>({
    {"first", "First class", "The first tied class in sorted order wins, as in scikit-learn."},
    {"nearest", "Nearest", "The tied class with the nearest member wins."},
    {"random", "Coin flip", "A seeded coin flip picks among the tied classes."},
});
constexpr auto aggregates = std::to_array<Choice>({
    {"mean", "Mean", "The average of the neighbours' values."},
    {"median", "Median", "The middle value, which an outlier cannot drag."},
});
constexpr auto comparisons = std::to_array<Choice>({
    {"off", "Off"},
    {"k", "Values of k"},
    {"metric", "Metrics"},
    {"weights", "Weightings"},
    {"scaling", "Raw and scaled"},
});
constexpr auto tabs = std::to_array<Choice>({
    {"why", "Why", "Explains one prediction."},
    {"scores", "Scores", "Shows how often the model is right."},
    {"choose-k", "Choose k", "Shows the score for each k."},
    {"data", "Data", "Shows the rows and their statistics."},
});
constexpr auto themes =
    std::to_array<Choice>({{"system", "Auto"}, {"light", "Light"}, {"dark", "Dark"}});

std::span<const Choice> datasets() {
  static const auto choices = [] {
    std::vector<Choice> all;
    for (const DatasetInfo& info : dataset_catalogue()) {
      all.push_back({info.key, info.label, info.help});
    }
    all.push_back({custom_dataset, drawing_name, "An empty plot to place points on."});
    return all;
  }();
  return choices;
}

/// `Path` is the members that lead from `Settings` to a field.
template <auto... Path> Value get(const Settings& settings) {
  const auto& field = (settings.*....*Path);
  using Field = std::remove_cvref_t<decltype(field)>;
  if constexpr (std::is_arithmetic_v<Field> && !std::is_same_v<Field, bool>) {
    return static_cast<double>(field);
  } else {
    return field;
  }
}

template <auto... Path> void assign(Settings& settings, const Value& value) {
  auto& field = (settings.*....*Path);
  using Field = std::remove_cvref_t<decltype(field)>;
  if constexpr (std::is_arithmetic_v<Field> && !std::is_same_v<Field, bool>) {
    field = static_cast<Field>(std::get<double>(value));
  } else {
    field = std::get<Field>(value);
  }
}

struct Words {
  std::string_view key;
  std::string_view label;
  std::string_view help;
};

template <auto... Path>
Setting row(Words words, SettingKind kind, Scope scope, Range range = {}, Range slider = {}) {
  return {words.key, words.label, words.help, kind,         scope,
          range,     slider,      {},         get<Path...>, assign<Path...>};
}

template <const auto& Choices, auto... Path> Setting choice(Words words, Scope scope) {
  const auto get_key = [](const Settings& settings) -> Value {
    return std::string(Choices[static_cast<std::size_t>((settings.*....*Path))].key);
  };
  const auto assign_key = [](Settings& settings, const Value& value) {
    auto& field = (settings.*....*Path);
    const auto found = std::ranges::find(Choices, std::get<std::string>(value), &Choice::key);
    field = static_cast<std::remove_cvref_t<decltype(field)>>(found - Choices.begin());
  };
  return {words.key, words.label, words.help, SettingKind::choice, scope, {},
          {},        Choices,     get_key,    assign_key};
}

Setting only_if(bool (*applies)(const Settings&), Setting setting) {
  setting.applies = applies;
  return setting;
}

Setting offering(std::span<const Choice> choices, Setting setting) {
  setting.choices = choices;
  return setting;
}

bool classifies(const Settings& settings) { return settings.task == Task::classification; }

bool is_generated(const Settings& settings) {
  const DatasetInfo* info = find_dataset(settings.source.dataset);
  return info != nullptr && info->generated;
}

constexpr auto flag = SettingKind::flag;
constexpr auto whole = SettingKind::whole;
constexpr auto number = SettingKind::number;
constexpr auto wholes = SettingKind::wholes;
constexpr auto numbers = SettingKind::numbers;
using S = Settings;
using M = ModelOptions;
constexpr Range positive = {0, max_magnitude, true};
constexpr Range any_k = {1, 1e9};
constexpr Range any_seed = {0, 4294967295.0};

// clang-format off
std::vector<Setting> model_rows() {
  constexpr auto model = &S::model;
  return {
    row<model, &M::k>({"k", "Neighbours (k)", "How many of the nearest points have a say in each prediction."},
      whole, Scope::model, any_k, {1, 100}),
    choice<metrics, model, &M::metric>({"metric", "Metric", "How the distance between two points is measured."},
      Scope::model),
    only_if([](const S& s) { return s.model.metric == Metric::minkowski; },
      row<model, &M::p>({"p", "Power (p)", "The larger p is, the more the biggest difference counts; below 1 this is not a true metric."},
        number, Scope::model, positive, {0.25, 8})),
    choice<weightings, model, &M::weights>({"weights", "Weighting", "Whether nearer neighbours count for more."},
      Scope::model),
    only_if([](const S& s) { return s.model.weights == Weights::gaussian; },
      row<model, &M::bandwidth>({"bandwidth", "Bandwidth", "The distance at which a neighbour's weight has faded to 61 %."},
        number, Scope::model, positive, {0.05, 5})),
    row<model, &M::feature_weights>({"featureWeights", "Feature weights", "A weight stretches its axis: with weight 10, a difference of 1 counts as 10."},
      numbers, Scope::model, {0, max_magnitude}, {0, 10}),
    choice<scalings, model, &M::scaling>({"scaling", "Scaling", "Puts the features on a common scale, so that big numbers do not decide everything."},
      Scope::model),
    only_if(classifies,
      choice<tie_rules, model, &M::ties>({"ties", "Tied votes", "Which class wins when two get the same vote."},
        Scope::model)),
    only_if([](const S& s) { return !classifies(s); },
      choice<aggregates, model, &M::aggregate>({"aggregate", "Average", "How the neighbours' values become one prediction."},
        Scope::model)),
    row<model, &M::seed>({"seed", "Seed", "Fixes the shuffle behind the split, the folds and coin flips, like random_state in scikit-learn."},
      whole, Scope::model, any_seed, {0, 100}),
  };
}

std::vector<Setting> data_rows() {
  constexpr auto source = &S::source;
  return {
    choice<tasks, &S::task>({"task", "Task", "Whether the model predicts a class or a number."}, Scope::scene),
    offering(datasets(),
      row<source, &Source::dataset>({"dataset", "Data set", "The points to start from."}, SettingKind::choice, Scope::scene)),
    only_if(is_generated,
      row<source, &Source::size>({"size", "Size", "How many points are drawn, besides those that you placed."},
        whole, Scope::scene, {1, max_rows}, {10, 1000})),
    only_if(is_generated,
      row<source, &Source::noise>({"noise", "Noise", "How far the points stray from the true pattern."},
        number, Scope::scene, {0, 1}, {0, 1})),
    only_if(is_generated,
      row<source, &Source::seed>({"dataSeed", "Sample", "Another number draws other points from the same pattern."},
        whole, Scope::scene, any_seed, {0, 100})),
    row<&S::noise_features>({"noiseFeatures", "Noise features", "Adds features of pure chance, which say nothing about the answer."},
      whole, Scope::scene, {0, 100}, {0, 50}),
    row<&S::test_size>({"testSize", "Test share", "The share of the rows held back to test the model on; 0 holds none back."},
      number, Scope::scene, {0, 0.95}, {0, 0.5}),
    only_if(classifies,
      row<&S::stratify>({"stratify", "Keep class proportions", "Gives the test rows and each fold the same mix of classes as the whole."},
        flag, Scope::scene)),
    row<&S::folds>({"folds", "Folds", "Cross-validation cuts the training rows into this many parts, and tests on each in turn."},
      whole, Scope::scene, {2, 100}, {2, 20}),
  };
}

std::vector<Setting> view_rows() {
  return {
    only_if(classifies,
      row<&S::shading>({"shading", "Shade by vote share", "A region's colour fades where the winning class has less of the vote."},
        flag, Scope::scene)),
    only_if([](const S& s) { return s.model.k == 1; },
      row<&S::voronoi>({"voronoi", "Voronoi cells", "Outlines the area that is nearest to each point."},
        flag, Scope::scene)),
    only_if(is_generated,
      row<&S::truth>({"truth", "True pattern", "Shows the curve or boundary that the points were drawn from, which no model can beat."},
        flag, Scope::scene)),
    row<&S::resamples>({"resamples", "Resamples", "Overlays the result from this many other samples, to show how much it owes to chance."},
      whole, Scope::scene, {0, 50}, {0, 50}),
    choice<comparisons, &S::compare>({"compare", "Compare", "Shows the same points side by side under different settings."},
      Scope::scene),
    only_if([](const S& s) { return s.compare == Compare::k; },
      row<&S::compare_k>({"compareK", "Values of k", "The two or three values of k to show side by side."},
        wholes, Scope::scene, any_k, {1, 100})),
    choice<tabs, &S::tab>({"tab", "Panel", "What the side panel shows."}, Scope::display),
    choice<themes, &S::theme>({"theme", "Theme", "Light or dark colours; Auto follows your system."}, Scope::display),
    row<&S::projector>({"projector", "Projector mode", "Larger text and marks, to be read from the back row."},
      flag, Scope::display),
  };
}
// clang-format on

} // namespace

std::span<const Setting> all_settings() {
  static const auto table = [] {
    std::vector<Setting> rows;
    for (const auto& group : {model_rows(), data_rows(), view_rows()}) {
      rows.insert(rows.end(), group.begin(), group.end());
    }
    return rows;
  }();
  return table;
}

} // namespace knn::inline scene

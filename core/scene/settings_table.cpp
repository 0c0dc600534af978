#include "scene/settings.hpp"

#include "base/limits.hpp"
#include "data/catalogue.hpp"
#include "scene/stage.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <type_traits>

namespace knn::inline scene {
namespace {

// Choices stand in the order of their enum.
constexpr auto tasks = std::to_array<Choice>({
    {"classification", tr_later("Classify"), tr_later("Predict which class a point belongs to.")},
    {"regression", tr_later("Regress"), tr_later("Predict a number.")},
});
constexpr auto metrics = std::to_array<Choice>({
    {"euclidean", tr_later("Euclidean"), tr_later("Straight-line distance.")},
    {"manhattan", tr_later("Manhattan"),
     tr_later("Distance along a street grid: the differences added up.")},
    {"chebyshev", tr_later("Chebyshev"), tr_later("The largest difference in any one feature.")},
    {"minkowski", tr_later("Minkowski"),
     tr_later("A family of distances: p = 1 is Manhattan and p = 2 Euclidean.")},
    {"cosine", tr_later("Cosine"),
     tr_later("Compares directions from the origin, and ignores length.")},
    {"hamming", tr_later("Hamming"),
     tr_later("The share of features that differ, for yes/no and category features.")},
    {"mahalanobis", tr_later("Mahalanobis"),
     tr_later("Allows for how the features spread and vary together.")},
});
constexpr auto weightings = std::to_array<Choice>({
    {"uniform", tr_later("Equal"), tr_later("Every neighbour counts the same.")},
    {"distance", tr_later("By distance"),
     tr_later("A neighbour twice as far counts half as much.")},
    {"inverse-square", tr_later("Inverse square"),
     tr_later("A neighbour twice as far counts a quarter as much.")},
    {"gaussian", tr_later("Gaussian"), tr_later("A neighbour's weight fades along a bell curve.")},
});
constexpr auto scalings = std::to_array<Choice>({
    {"none", tr_later("None"), tr_later("Features keep their own units.")},
    {"zscore", tr_later("Z-score"),
     tr_later("Each feature is counted in standard deviations from its mean.")},
    {"minmax", tr_later("Min-max"),
     tr_later("Each feature runs from 0 at its smallest to 1 at its largest.")},
});
constexpr auto imputations = std::to_array<Choice>({
    {"none", tr_later("Leave out"), tr_later("A row with a missing value is not used.")},
    {"mean", tr_later("Mean"), tr_later("A gap gets its column's mean over the training rows.")},
    {"median", tr_later("Median"),
     tr_later("A gap gets its column's median over the training rows.")},
});
constexpr auto tie_rules = std::to_array<Choice>({
    {"first", tr_later("First class"),
     tr_later("The first tied class in sorted order wins, as in scikit-learn.")},
    {"nearest", tr_later("Nearest"), tr_later("The tied class with the nearest member wins.")},
    {"random", tr_later("Coin flip"), tr_later("A seeded coin flip picks among the tied classes.")},
});
constexpr auto aggregates = std::to_array<Choice>({
    {"mean", tr_later("Mean"), tr_later("The average of the neighbours' values.")},
    {"median", tr_later("Median"), tr_later("The middle value, which an outlier cannot drag.")},
});
constexpr auto comparisons = std::to_array<Choice>({
    {"off", tr_later("Off")},
    {"k", tr_later("Values of k")},
    {"metric", tr_later("Metrics")},
    {"weights", tr_later("Weightings")},
    {"scaling", tr_later("Raw and scaled")},
    {"feature-weights", tr_later("Feature weights")},
    {"linear", tr_later("A linear model")},
});
constexpr auto measures = std::to_array<Choice>({
    {"score", tr_later("Score")},
    {"error", tr_later("Error")},
    {"balanced-accuracy", tr_later("Balanced accuracy")},
    {"precision", tr_later("Precision")},
    {"recall", tr_later("Recall")},
    {"f1", tr_later("F1")},
});
constexpr auto k_axes = std::to_array<Choice>(
    {{"linear", tr_later("Even")}, {"log", tr_later("Log")}, {"inverse", tr_later("1/k")}});
constexpr auto bands =
    std::to_array<Choice>({{"folds", tr_later("Folds")}, {"splits", tr_later("Repeated splits")}});
constexpr auto detailed_scores = std::to_array<Choice>({
    {"auto", tr_later("Auto")},
    {"training", tr_later("Training")},
    {"test", tr_later("Test")},
    {"leave-one-out", tr_later("Leave-one-out")},
    {"cross-validation", tr_later("Cross-validation")},
});
constexpr auto themes = std::to_array<Choice>(
    {{"system", tr_later("Auto")}, {"light", tr_later("Light")}, {"dark", tr_later("Dark")}});

std::vector<Choice> datasets() {
  std::vector<Choice> all;
  for (const DatasetInfo& info : dataset_catalogue()) {
    all.push_back({info.key, info.label, info.help});
  }
  all.push_back(
      {custom_dataset, tr_later("Your own points"), tr_later("An empty plot to place points on.")});
  return all;
}

std::vector<Choice> tabs() {
  std::vector<Choice> all;
  for (const Part& part : all_parts()) {
    if (!part.tab_label.empty()) {
      all.push_back({part.key, part.tab_label, part.tab_help});
    }
  }
  return all;
}

std::vector<Choice> stage_views() {
  std::vector<Choice> all;
  for (const StageView& view : all_stage_views()) {
    all.push_back({view.key, view.label});
  }
  return all;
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
  SettingKey key;
  Phrase label;
  Phrase help;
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

/// For a field that holds the key of one of the choices that `List` makes, or a list of keys.
template <auto List, auto... Path>
Setting keyed(Words words, Scope scope, SettingKind kind = SettingKind::choice) {
  static const std::vector<Choice> choices = List();
  Setting setting = row<Path...>(words, kind, scope);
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
    row<model, &M::k>({setting_key.k, tr_later("Neighbours (k)"), tr_later("How many of the nearest points have a say in each prediction.")},
      whole, Scope::model, any_k, {1, 100}),
    choice<metrics, model, &M::metric>({setting_key.metric, tr_later("Metric"), tr_later("How the distance between two points is measured.")},
      Scope::model),
    only_if([](const S& s) { return s.model.metric == Metric::minkowski; },
      row<model, &M::p>({setting_key.p, tr_later("Power (p)"), tr_later("The larger p is, the more the biggest difference counts; below 1 this is not a true metric.")},
        number, Scope::model, positive, {0.25, 8})),
    choice<weightings, model, &M::weights>({setting_key.weights, tr_later("Weighting"), tr_later("Whether nearer neighbours count for more.")},
      Scope::model),
    only_if([](const S& s) { return s.model.weights == Weights::gaussian; },
      row<model, &M::bandwidth>({setting_key.bandwidth, tr_later("Bandwidth"), tr_later("The distance at which a neighbour's weight has faded to 61 %.")},
        number, Scope::model, positive, {0.05, 5})),
    row<model, &M::feature_weights>({setting_key.feature_weights, tr_later("Feature weights"), tr_later("A weight stretches its axis: with weight 10, a difference of 1 counts as 10.")},
      numbers, Scope::model, {0, max_magnitude}, {0, 10}),
    choice<scalings, model, &M::scaling>({setting_key.scaling, tr_later("Scaling"), tr_later("Puts the features on a common scale, so that big numbers do not decide everything.")},
      Scope::model),
    choice<imputations, model, &M::impute>({setting_key.impute, tr_later("Gaps"), tr_later("Whether a row with a missing number is left out, or the gap is filled.")},
      Scope::model),
    only_if(classifies,
      choice<tie_rules, model, &M::ties>({setting_key.ties, tr_later("Tied votes"), tr_later("Which class wins when two get the same vote.")},
        Scope::model)),
    only_if([](const S& s) { return !classifies(s); },
      choice<aggregates, model, &M::aggregate>({setting_key.aggregate, tr_later("Average"), tr_later("How the neighbours' values become one prediction.")},
        Scope::model)),
    only_if(classifies,
      row<&S::positive>({setting_key.positive, tr_later("Positive class"), tr_later("The class to find, which the threshold and the ROC curve are about.")},
        SettingKind::text, Scope::model)),
    only_if(classifies,
      row<model, &M::threshold>({setting_key.threshold, tr_later("Threshold"), tr_later("The positive class wins where its share of the vote is above this.")},
        number, Scope::model, {0, 1}, {0, 1})),
    row<model, &M::seed>({setting_key.seed, tr_later("Seed"), tr_later("Fixes the shuffle behind the split, the folds and coin flips, like random_state in scikit-learn.")},
      whole, Scope::model, any_seed, {0, 100}),
  };
}

std::vector<Setting> data_rows() {
  constexpr auto source = &S::source;
  return {
    choice<tasks, &S::task>({setting_key.task, tr_later("Task"), tr_later("Whether the model predicts a class or a number.")}, Scope::scene),
    keyed<datasets, source, &Source::dataset>({setting_key.dataset, tr_later("Data set"), tr_later("The points to start from.")}, Scope::scene),
    only_if(is_generated,
      row<source, &Source::size>({setting_key.size, tr_later("Size"), tr_later("How many points are drawn, besides those that you placed.")},
        whole, Scope::scene, {1, max_rows}, {10, 1000})),
    only_if(is_generated,
      row<source, &Source::noise>({setting_key.noise, tr_later("Noise"), tr_later("How far the points stray from the true pattern.")},
        number, Scope::scene, {0, 1}, {0, 1})),
    only_if(is_generated,
      row<source, &Source::seed>({setting_key.data_seed, tr_later("Sample"), tr_later("Another number draws other points from the same pattern.")},
        whole, Scope::scene, any_seed, {0, 100})),
    row<&S::noise_features>({setting_key.noise_features, tr_later("Noise features"), tr_later("Adds features of pure chance, which say nothing about the answer.")},
      whole, Scope::scene, {0, 100}, {0, 50}),
    row<&S::test_size>({setting_key.test_size, tr_later("Test share"), tr_later("The share of the rows held back to test the model on; 0 holds none back.")},
      number, Scope::scene, {0, 0.95}, {0, 0.5}),
    row<&S::test_rows>({setting_key.test_rows, tr_later("Test rows"), tr_later("The rows that meet a condition, such as Year >= 2005, are held back to test the model on.")},
      SettingKind::text, Scope::scene),
    only_if(classifies,
      row<&S::stratify>({setting_key.stratify, tr_later("Keep class proportions"), tr_later("Gives the test rows and each fold the same mix of classes as the whole.")},
        flag, Scope::scene)),
    row<&S::folds>({setting_key.folds, tr_later("Folds"), tr_later("Cross-validation cuts the training rows into this many parts, and tests on each in turn.")},
      whole, Scope::scene, {2, 100}, {2, 20}),
  };
}

std::vector<Setting> view_rows() {
  return {
    only_if(classifies,
      row<&S::shading>({setting_key.shading, tr_later("Shade by vote share"), tr_later("A region's colour fades where the winning class has less of the vote.")},
        flag, Scope::scene)),
    only_if([](const S& s) { return s.model.k == 1; },
      row<&S::voronoi>({setting_key.voronoi, tr_later("Voronoi cells"), tr_later("Outlines the area that is nearest to each point.")},
        flag, Scope::scene)),
    only_if(is_generated,
      row<&S::truth>({setting_key.truth, tr_later("True pattern"), tr_later("Shows the curve or boundary that the points were drawn from, which no model can beat.")},
        flag, Scope::scene)),
    row<&S::resamples>({setting_key.resamples, tr_later("Resamples"), tr_later("Overlays the result from this many other samples, to show how much it owes to chance.")},
      whole, Scope::scene, {0, 50}, {0, 50}),
    choice<comparisons, &S::compare>({setting_key.compare, tr_later("Compare"), tr_later("Shows the same points side by side under different settings.")},
      Scope::scene),
    only_if([](const S& s) { return s.compare == Compare::k; },
      row<&S::compare_k>({setting_key.compare_k, tr_later("Values of k"), tr_later("The two to six values of k to show side by side.")},
        wholes, Scope::scene, any_k, {1, 100})),
    only_if([](const S& s) { return s.compare != Compare::off; },
      row<&S::veil>({setting_key.veil, tr_later("Grey veil"), tr_later("Greys the places where the panes give different answers.")},
        flag, Scope::scene)),
    keyed<stage_views, &S::stage>({setting_key.stage, tr_later("Stage"), tr_later("What the main area shows.")},
      Scope::display, SettingKind::choices),
    choice<measures, &S::measure>({setting_key.measure, tr_later("Chart shows"), tr_later("What k is judged by.")},
      Scope::display),
    row<&S::max_k>({setting_key.max_k, tr_later("Largest k"), tr_later("How far the chart goes.")},
      whole, Scope::display, {2, 500}),
    choice<k_axes, &S::k_axis>({setting_key.k_axis, tr_later("Axis of k"), tr_later("A log axis spreads out the small values of k. With 1/k, the model grows more flexible to the right.")},
      Scope::display),
    choice<bands, &S::band>({setting_key.band, tr_later("Band"), tr_later("Whether the band shows how the folds differ, or how repeated splits do.")},
      Scope::display),
    row<&S::one_standard_error>({setting_key.one_standard_error, tr_later("One-standard-error rule"), tr_later("Suggests the largest k whose score is within one standard error of the best.")},
      flag, Scope::display),
    row<&S::repeats>({setting_key.repeats, tr_later("Splits"), tr_later("How many times the points are split afresh.")},
      whole, Scope::display, {2, 200}, {2, 100}),
    row<&S::fold>({setting_key.fold, tr_later("Fold"), tr_later("The fold that is held out.")},
      whole, Scope::display, {1, 100}),
    row<&S::depth_axis>({setting_key.depth_axis, tr_later("Depth"), tr_later("The third feature of the 3-D view.")},
      whole, Scope::display, {0, 1e9}),
    row<&S::turn>({setting_key.turn, tr_later("Turn"), tr_later("How far the 3-D view is turned, in degrees.")},
      number, Scope::display, {-180, 180}),
    row<&S::tilt>({setting_key.tilt, tr_later("Tilt"), tr_later("How far the 3-D view is tilted, in degrees.")},
      number, Scope::display, {-90, 90}),
    choice<detailed_scores, &S::details_of>({setting_key.details_of, tr_later("Details of"), tr_later("Which of the scores is broken down.")},
      Scope::display),
    row<&S::gallery_cell>({setting_key.gallery_cell, tr_later("Gallery’s cell"), tr_later("The cell of the confusion matrix whose images the gallery shows.")},
      whole, Scope::display, {0, 1e9}),
    keyed<tabs, &S::tab>({setting_key.tab, tr_later("Panel"), tr_later("What the side panel shows.")}, Scope::display),
    choice<themes, &S::theme>({setting_key.theme, tr_later("Theme"), tr_later("Light or dark colours; Auto follows your system.")}, Scope::display),
    row<&S::projector>({setting_key.projector, tr_later("Projector mode"), tr_later("Larger text and marks, to be read from the back row.")},
      flag, Scope::display),
  };
}
// clang-format on

std::vector<Setting> rows() {
  std::vector<Setting> all;
  for (const auto group : {model_rows, data_rows, view_rows}) {
    std::ranges::copy(group(), std::back_inserter(all));
  }
  return all;
}

} // namespace

std::span<const Setting> all_settings() {
  static const auto table = rows();
  return table;
}

} // namespace knn::inline scene

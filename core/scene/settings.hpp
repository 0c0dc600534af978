// The one table of settings. Widgets, link keys, library options, the hide and lock flags and
// accessible names all come from its rows.
#pragma once

#include "base/result.hpp"
#include "base/task.hpp"
#include "knn/options.hpp"
#include "scene/parts.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace knn::inline scene {

enum class Compare : std::uint8_t { off, k, metric, weights, scaling, feature_weights, linear };
/// An error is better when lower, and all others when higher. Those after it are for classes only.
enum class Measure : std::uint8_t { score, error, balanced_accuracy, precision, recall, f1 };
/// `inverse` is 1/k on a log scale, so that the model grows more flexible to the right.
enum class KAxis : std::uint8_t { linear, log, inverse };
/// What the band in the chart of k is the spread of: the folds, or repeated splits.
enum class Band : std::uint8_t { folds, splits };
/// `automatic` is the test rows if there are any, and otherwise cross-validation.
enum class DetailsOf : std::uint8_t { automatic, training, test, leave_one_out, cross_validation };
enum class ThemeChoice : std::uint8_t { system, light, dark };

/// The `dataset` of a scene whose rows were imported, supplied by a host or drawn from nothing.
inline constexpr std::string_view custom_dataset = "custom";

/// Where the rows first came from. Changing any of this draws them afresh.
struct Source {
  std::string dataset = "blobs";
  std::size_t size = 90;
  double noise = 0.3;
  std::uint32_t seed = 0;

  bool operator==(const Source&) const = default;
};

struct Settings {
  Task task = Task::classification;
  /// In a scene, `feature_weights` has one entry for each of `Dataset::features`.
  ModelOptions model;
  Source source;
  std::size_t noise_features = 0;
  /// 0 for no split.
  double test_size = 0;
  /// In place of a drawn split, a condition that the test rows meet: see "scene/test_rows.hpp".
  std::string test_rows;
  bool stratify = false;
  std::size_t folds = 5;
  /// The name of the positive class. Empty, or no class, means the last in sorted order.
  std::string positive;

  bool shading = false;
  bool voronoi = false;
  bool truth = false;
  std::size_t resamples = 0;
  Compare compare = Compare::off;
  std::vector<double> compare_k = {1, 5, 15};
  /// In a comparison, greys out where the panes agree.
  bool veil = false;

  /// The keys of one or two views in "scene/stage.hpp". `staged_views` says what they come to.
  std::vector<std::string> stage = {"plot"};
  /// What the chart of k shows, and how far it goes.
  Measure measure = Measure::score;
  std::size_t max_k = 50;
  KAxis k_axis = KAxis::linear;
  Band band = Band::folds;
  /// Suggests the largest k within one standard error of the best.
  bool one_standard_error = false;
  /// How many other splits show the luck of the split.
  std::size_t repeats = 20;
  /// The fold that the diagram of folds has reached, from 1.
  std::size_t fold = 1;
  /// The 3-D view's third column. Unless it is a feature off the plot's axes, the first such is.
  std::size_t depth_axis = 0;
  /// Where the 3-D view is seen from, in degrees: about the upright axis, and above the floor.
  double turn = 30;
  double tilt = 20;
  /// Which score the confusion matrix, the report and the residuals break down.
  DetailsOf details_of = DetailsOf::automatic;
  /// The cell of the confusion matrix whose images the gallery shows, counted from 1 in reading
  /// order over all the classes. 0 for every wrong answer.
  std::size_t gallery_cell = 0;
  /// The key of a part that is a tab.
  std::string tab{page_part.why.key};
  ThemeChoice theme = ThemeChoice::system;
  bool projector = false;

  bool operator==(const Settings&) const = default;
};

/// A flag, a number, the key of a choice, a list of numbers, or a list of keys.
using Value =
    std::variant<bool, double, std::string, std::vector<double>, std::vector<std::string>>;

/// `choices` is a list of one or two different choices. A text, as in a link, can stand for it.
enum class SettingKind : std::uint8_t {
  flag,
  whole,
  number,
  choice,
  wholes,
  numbers,
  choices,
  text
};

enum class Scope : std::uint8_t {
  model,   ///< also an option of the library
  scene,   ///< the page only
  display, ///< the page only, and left alone by undo
};

struct Choice {
  std::string_view key;
  Phrase label;
  Phrase help{};
};

struct Range {
  double low = 0;
  double high = 0;
  bool excludes_low = false;
};

struct SettingKey : PartName {};

struct SettingKeys {
  SettingKey k{"k"};
  SettingKey metric{"metric"};
  SettingKey p{"p"};
  SettingKey weights{"weights"};
  SettingKey bandwidth{"bandwidth"};
  SettingKey feature_weights{"featureWeights"};
  SettingKey scaling{"scaling"};
  SettingKey impute{"impute"};
  SettingKey ties{"ties"};
  SettingKey aggregate{"aggregate"};
  SettingKey threshold{"threshold"};
  SettingKey positive{"positive"};
  SettingKey seed{"seed"};
  SettingKey task{"task"};
  SettingKey dataset{"dataset"};
  SettingKey size{"size"};
  SettingKey noise{"noise"};
  SettingKey data_seed{"dataSeed"};
  SettingKey noise_features{"noiseFeatures"};
  SettingKey test_size{"testSize"};
  SettingKey test_rows{"testRows"};
  SettingKey stratify{"stratify"};
  SettingKey folds{"folds"};
  SettingKey shading{"shading"};
  SettingKey voronoi{"voronoi"};
  SettingKey truth{"truth"};
  SettingKey resamples{"resamples"};
  SettingKey compare{"compare"};
  SettingKey compare_k{"compareK"};
  SettingKey veil{"veil"};
  SettingKey stage{"stage"};
  SettingKey measure{"measure"};
  SettingKey max_k{"maxK"};
  SettingKey k_axis{"kAxis"};
  SettingKey band{"band"};
  SettingKey one_standard_error{"oneStandardError"};
  SettingKey repeats{"repeats"};
  SettingKey fold{"fold"};
  SettingKey depth_axis{"depthAxis"};
  SettingKey turn{"turn"};
  SettingKey tilt{"tilt"};
  SettingKey details_of{"detailsOf"};
  SettingKey gallery_cell{"galleryCell"};
  SettingKey tab{"tab"};
  SettingKey theme{"theme"};
  SettingKey projector{"projector"};
};
inline constexpr SettingKeys setting_key;

struct Setting : SettingKey {
  Phrase label;
  /// One plain sentence.
  Phrase help;
  SettingKind kind;
  Scope scope;
  /// What is accepted, and the part of that which a slider offers.
  Range range{};
  Range slider{};
  std::span<const Choice> choices{};
  Value (*get)(const Settings&);
  /// Takes a value that has been checked: outside input goes through `set_setting`.
  void (*assign)(Settings&, const Value&);
  /// False when the other settings leave this one without effect, so that its control can hide.
  bool (*applies)(const Settings&) = [](const Settings&) { return true; };
};

std::span<const Setting> all_settings();

/// The error lists the keys that exist.
Result<const Setting*> find_setting(std::string_view key);

/// For a member of `setting_key`, or a key that `find_setting` has accepted.
const Setting& setting(SettingKey name);

/// The keys of a table's rows, to list in a message.
template <class Row> std::vector<std::string> keys_of(std::span<const Row> rows) {
  std::vector<std::string> keys;
  for (const Row& row : rows) {
    keys.emplace_back(row.key);
  }
  return keys;
}

/// The row of the choice that is set.
const Choice& current_choice(const Setting& setting, const Settings& settings);

/// Checks the value against its row, then assigns it. A refusal names the key, for a program.
Status set_setting(Settings& settings, const Setting& setting, const Value& value);

/// The same for a person at a control: a refusal names its label.
Status set_from_control(Settings& settings, const Setting& setting, const Value& value);

/// Why its control does not take this value.
Error control_refusal(const Setting& setting, const Value& value);

/// What a row accepts, in English for a program's error: "a whole number from 2 to 100".
std::string rule_of(const Setting& setting);

/// A value as it is typed in a link or a text box: "15", "manhattan", "true", "1,10".
std::string value_text(const Value& value);

/// The reverse. Text that is not of the row's kind stays text, for `set_setting` to refuse.
Value value_from_text(const Setting& setting, std::string_view text);

/// A list of numbers as a person types it: "1, 5, 15", "1 5 15" or "1; 5; 15".
Value typed_list(std::string_view text);

} // namespace knn::inline scene

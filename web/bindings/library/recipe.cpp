#include "bindings/library/recipe.hpp"

#include "base/limits.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline bindings {
namespace {

const std::vector<std::string>& option_keys() {
  static const auto keys = [] {
    std::vector<std::string> found;
    for (const Setting& row : all_settings()) {
      if (row.scope == Scope::model) {
        found.emplace_back(row.key);
      }
    }
    return found;
  }();
  return keys;
}

std::optional<Value> plain_value(const Val& value) {
  if (value.isNumber()) {
    return value.as<double>();
  }
  if (value.isString()) {
    return value.as<std::string>();
  }
  if (value.isTrue() || value.isFalse()) {
    return value.isTrue();
  }
  if (const auto length = list_length(value); length && *length <= max_columns) {
    return copy_in(helper("numbers", value));
  }
  return std::nullopt;
}

bool is_function(const Val& value) { return value.typeOf().as<std::string>() == "function"; }

Result<std::vector<double>> read_weights(const Val& returned, std::size_t count) {
  constexpr std::string_view name = "weights(distances)";
  KNN_TRY(weights, read_reals(returned, name, {count, "one for each distance"}));
  if (std::ranges::min(weights) < 0 || std::ranges::max(weights) == 0) {
    return must_be(name, "numbers of 0 or more, and not all 0", returned);
  }
  return weights;
}

void weigh_with(const Val& function, std::span<double> values) {
  if (!caller_failure()) {
    const Val outcome = helper("attempt", function, array_of(values));
    if (outcome.hasOwnProperty("thrown")) {
      caller_failure() = outcome;
    } else if (const auto weights = read_weights(outcome["value"], values.size())) {
      std::ranges::copy(*weights, values.begin());
      return;
    } else {
      caller_failure() = object_of({{"error", Val(weights.error().message)}});
    }
  }
  std::ranges::fill(values, 1);
}

Result<ModelOptions> read_options(const Val& record) {
  Settings settings;
  for (const std::string& key : option_keys()) {
    if (key != "weights" || !is_function(record[key])) {
      KNN_CHECK(read_option(settings, record, key));
    }
  }
  return settings.model;
}

/// Returns a copy of the options, which the caller's later changes cannot reach.
Result<Val> make_recipe(bool classifies, const Val& options) {
  KNN_TRY(given, read_record(options, "options", option_keys()));
  Val copy = Val::object();
  for (const std::string& key : option_keys()) {
    copy.set(key, given[key]);
  }
  KNN_TRY(checked, read_options(copy));
  if (!copy["featureWeights"].isUndefined()) {
    copy.set("featureWeights", array_of(checked.feature_weights));
  }
  copy.set("classifies", classifies);
  return copy;
}

} // namespace

Status read_option(Settings& settings, const Val& record, std::string_view key) {
  const Val given = record[std::string(key)];
  if (given.isUndefined()) {
    return {};
  }
  const Setting& row = setting(key);
  if (const auto value = plain_value(given); value && set_setting(settings, row, *value)) {
    return {};
  }
  return must_be(key, rule_of(row) + (key == "weights" ? ", or a function" : ""), given);
}

Recipe recipe_of(const Val& recipe) {
  Recipe result{recipe["classifies"].isTrue() ? Task::classification : Task::regression,
                *read_options(recipe), !recipe["featureWeights"].isUndefined()};
  if (const Val weights = recipe["weights"]; is_function(weights)) {
    result.weight_function = [weights](std::span<double> values) { weigh_with(weights, values); };
  }
  return result;
}

Result<Labelled> read_labelled(const Recipe& recipe, const Val& x, const Val& y) {
  KNN_TRY(rows, read_rows(x, "X"));
  const std::vector<double>& weights = recipe.options.feature_weights;
  if (recipe.weighs_features && weights.size() != rows.columns()) {
    return must_be("featureWeights", counted(rows.columns(), "number") + ", one for each feature",
                   array_of(weights));
  }
  const Length length{rows.rows(), "one for each row of X"};
  const bool classifies = recipe.task == Task::classification;
  Val classes = classifies ? Val::array() : Val::undefined();
  KNN_TRY(targets, classifies ? read_labels(y, "y", length, classes) : read_reals(y, "y", length));
  if (classifies) {
    classes = sort_classes(classes, {&targets});
  }
  TrainingSet set{std::move(rows), std::move(targets), list_length(classes).value_or(0)};
  return Labelled{std::make_shared<const TrainingSet>(std::move(set)), classes};
}

Status check_k(std::string_view name, std::size_t k, std::size_t rows, std::string_view where) {
  if (k > rows) {
    return must_be(name, "at most the " + counted(rows, "training row") + std::string(where),
                   Val(k));
  }
  return {};
}

EMSCRIPTEN_BINDINGS(recipe) { expose<make_recipe>("recipe"); }

} // namespace knn::inline bindings

// A model's options, checked through the table of settings.
#include "api/library/models.hpp"
#include "base/limits.hpp"
#include "knn/gaps.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <ranges>

namespace knn::inline api {
namespace library {
namespace {

using Kind = CallerValue::Kind;

auto model_settings() {
  return all_settings() |
         std::views::filter([](const Setting& row) { return row.scope == Scope::model; });
}

std::optional<Value> setting_value(const Argument& value) {
  switch (value->kind()) {
  case Kind::number:
    return value->number();
  case Kind::string:
    return value->text();
  case Kind::boolean:
    return value->number() != 0;
  default:
    const auto length = value->length();
    return length && *length <= max_columns ? std::optional<Value>(value->numbers()) : std::nullopt;
  }
}

bool is_weight_function(const Setting& row, const Argument& given) {
  return row == setting_key.weights && given->kind() == Kind::function;
}

Result<std::vector<double>> read_weights(const Argument& returned, std::size_t count) {
  constexpr std::string_view name = "weights(distances)";
  KNN_TRY(weights, read_reals(returned, name, {count, "one for each distance"}));
  if (std::ranges::min(weights) < 0 || std::ranges::max(weights) == 0) {
    return must_be(name, "numbers of 0 or more, and not all 0", returned->shown());
  }
  return weights;
}

void weigh_with(const Argument& function, std::span<double> values) {
  const auto read = [&](const Argument& returned) { return read_weights(returned, values.size()); };
  if (const auto weights = function->call(values, read)) {
    std::ranges::copy(*weights, values.begin());
  } else {
    std::ranges::fill(values, 1);
  }
}

} // namespace

Status read_option(Settings& settings, const Setting& row, const Argument& given) {
  if (!given->is_given()) {
    return {};
  }
  if (const auto value = setting_value(given); value && set_setting(settings, row, *value)) {
    return {};
  }
  return must_be(row.key, rule_of(row) + (row == setting_key.weights ? ", or a function" : ""),
                 given->shown());
}

namespace {

Result<Recipe> read_recipe(bool classifies, const Argument& options,
                           const std::vector<std::string>& keys) {
  KNN_CHECK(check_record(options, "options", keys));
  Recipe recipe{classifies};
  Settings settings;
  for (const Setting& row : model_settings()) {
    const Argument given = options->member(std::string(row.key).c_str());
    if (!is_weight_function(row, given)) {
      KNN_CHECK(read_option(settings, row, given));
    }
    recipe.options.emplace_back(given);
    if (row.kind == SettingKind::numbers && given->is_given()) {
      recipe.options.back() = std::get<std::vector<double>>(row.get(settings));
    }
  }
  return recipe;
}

} // namespace

Result<Recipe> make_recipe(bool classifies, const Argument& options) {
  std::vector<std::string> keys;
  for (const Setting& row : model_settings()) {
    keys.emplace_back(row.key);
  }
  return read_recipe(classifies, options, keys);
}

Result<Recipe> make_linear_recipe(bool classifies, const Argument& options) {
  std::vector<std::string> keys{"scaling", "impute", "seed"};
  if (classifies) {
    keys.insert(keys.end(), {"C", "positive", "threshold"});
  }
  KNN_TRY(recipe, read_recipe(classifies, options, keys));
  recipe.c = LinearOptions().c;
  if (const Argument given = options->member("C"); given->is_given()) {
    KNN_TRY(c, read_real(given, "C"));
    if (c <= 0) {
      return must_be("C", "a number above 0", given->shown());
    }
    recipe.c = c;
  }
  return std::move(recipe);
}

Result<std::size_t> read_positive(const Argument& positive, const Argument& classes) {
  const std::size_t count = *classes->length();
  if (!positive || !positive->is_given()) {
    return count - 1;
  }
  for (std::size_t position = 0; position < count; ++position) {
    const Argument label = classes->item(position);
    if (label->kind() == positive->kind() && label->text() == positive->text()) {
      return position;
    }
  }
  return must_be("positive", "one of the classes, " + classes->shown(), positive->shown());
}

std::vector<std::pair<std::string_view, std::vector<std::string>>> option_choices() {
  decltype(option_choices()) options;
  for (const Setting& row : model_settings()) {
    if (row.kind == SettingKind::choice) {
      options.emplace_back(row.key, keys_of(row.choices));
    }
  }
  return options;
}

ModelDescription description_of(const Argument& recipe) {
  ModelDescription model{recipe->member("classifies")->number() != 0 ? Task::classification
                                                                     : Task::regression};
  const Argument options = recipe->member("options");
  Settings settings;
  for (std::size_t index = 0; const Setting& row : model_settings()) {
    if (const Argument given = options->item(index++); is_weight_function(row, given)) {
      model.weight_function = [given](std::span<double> values) { weigh_with(given, values); };
    } else if (row == setting_key.positive) {
      model.positive = given;
    } else if (given->is_given()) {
      row.assign(settings, *setting_value(given));
      model.feature_weights = row == setting_key.feature_weights ? given : model.feature_weights;
    }
  }
  model.options = std::move(settings.model);
  if (const Argument c = recipe->member("c"); c->is_given()) {
    model.c = c->number();
    model.options.k = 1;
  }
  return model;
}

Result<Labelled> read_labelled(ModelDescription& model, const Argument& x, const Argument& y) {
  const Impute impute = model.options.impute;
  KNN_TRY(rows, read_rows(x, "X", {}, impute != Impute::none));
  if (model.feature_weights && model.options.feature_weights.size() != rows.columns()) {
    return must_be("featureWeights", amount(rows.columns(), "number") + ", one for each feature",
                   model.feature_weights->shown());
  }
  const Length length{rows.rows(), "one for each row of X"};
  if (model.task == Task::regression) {
    KNN_TRY(values, read_reals(y, "y", length));
    return Labelled{with_gaps_filled({std::move(rows), std::move(values)}, impute).finish()};
  }
  KNN_TRY(labels, read_labels(y, "y", length));
  sort_classes(labels);
  KNN_TRY(positive, read_positive(model.positive, labels.classes));
  model.options.positive = positive;
  TrainingSet set{std::move(rows), std::move(labels.values), *labels.classes->length()};
  return Labelled{with_gaps_filled(std::move(set), impute).finish(), labels.classes};
}

Status check_k(std::string_view name, std::size_t k, std::size_t rows, std::string_view where) {
  if (k > rows) {
    return must_be(name, "at most the " + amount(rows, "training row") + std::string(where),
                   exact_text(static_cast<double>(k)));
  }
  return {};
}

} // namespace library
} // namespace knn::inline api

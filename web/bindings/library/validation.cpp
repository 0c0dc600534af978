// Scores of a recipe on rows that it was not fitted on.
#include "learn/validation.hpp"

#include "analysis/exports/python_script.hpp"
#include "base/limits.hpp"
#include "bindings/library/recipe.hpp"
#include "learn/knn_estimator.hpp"
#include "learn/sweep.hpp"

#include <numeric>

namespace knn::inline bindings {
namespace {

/// The arguments that these calls share.
struct Study {
  Recipe recipe;
  Labelled rows;
  Val options;
  Settings settings;

  Row strata() const { return settings.stratify ? Row(rows.set->y) : Row(); }
  auto estimator() const {
    return std::make_shared<KnnEstimator>(recipe.options, recipe.weight_function);
  }
  Result<Folds> folds() const {
    return make_folds(rows.set->y.size(), settings.folds, recipe.options.seed, strata());
  }
};

Result<Study> read_study(const Val& recipe_value, const Val& x, const Val& y, const Val& options,
                         const std::vector<std::string>& keys) {
  Recipe recipe = recipe_of(recipe_value);
  KNN_TRY(record, read_record(options, "options", keys));
  KNN_TRY(rows, read_labelled(recipe, x, y));
  Settings settings;
  KNN_CHECK(read_option(settings, record, "stratify"));
  KNN_CHECK(read_option(settings, record, "testSize"));
  // The table's limit on folds is the page's. Here there may be one a row.
  if (!record["folds"].isUndefined()) {
    KNN_TRY(folds, read_whole(record["folds"], "folds", 2, max_rows));
    settings.folds = folds;
  }
  if (settings.stratify && recipe.task == Task::regression) {
    return must_be("stratify", "false for a regressor, which has no classes", record["stratify"]);
  }
  return Study{std::move(recipe), std::move(rows), record, std::move(settings)};
}

Val validation_value(const Validation& validation, const Val& classes) {
  return object_of({{"score", Val(score_value(validation.performance.score))},
                    {"baseline", Val(score_value(validation.baseline.score))},
                    {"predictions", array_of(validation.predicted, classes)}});
}

template <class Items, class Number> Val numbers_of(const Items& items, Number number) {
  std::vector<double> values(items.size());
  std::ranges::transform(items, values.begin(), number);
  return array_of(values);
}

Result<Val> cross_validated(const Val& recipe, const Val& x, const Val& y, const Val& options) {
  KNN_TRY(study, read_study(recipe, x, y, options, {"folds", "stratify"}));
  KNN_TRY(folds, study.folds());
  KNN_CHECK(check_k("k", study.recipe.options.k, largest_k(folds), " that every fold leaves"));
  const Validation result = cross_validate(study.estimator(), study.rows.set, folds).finish();
  Val value = validation_value(result, study.rows.classes);
  value.set("scores",
            numbers_of(result.folds, [](Performance fold) { return score_value(fold.score); }));
  value.set("deviation", score_value(result.deviation.score));
  return value;
}

Result<Val> left_out(const Val& recipe, const Val& x, const Val& y) {
  KNN_TRY(study, read_study(recipe, x, y, Val::undefined(), {}));
  const auto& set = study.rows.set;
  KNN_CHECK(check_k("k", study.recipe.options.k, set->y.size() - 1, " besides the one left out"));
  return validation_value(leave_one_out(study.estimator(), set).finish(), study.rows.classes);
}

Result<Val> sweep_k(const Val& recipe, const Val& x, const Val& y, const Val& options) {
  KNN_TRY(study, read_study(recipe, x, y, options, {"maxK", "folds", "stratify"}));
  KNN_TRY(folds, study.folds());
  std::size_t max_k = usual_max_k;
  if (!study.options["maxK"].isUndefined()) {
    KNN_TRY(given, read_whole(study.options["maxK"], "maxK", 1, max_rows));
    KNN_CHECK(check_k("maxK", given, largest_k(folds), " that every fold leaves"));
    max_k = given;
  }
  const auto sweep =
      sweep_folds(study.rows.set, study.recipe.options, folds, max_k, study.recipe.weight_function)
          .finish();
  const std::vector<std::size_t> best = best_ks(sweep);
  return object_of(
      {{"scores", numbers_of(sweep, [](MeanPerformance at) { return score_value(at.mean.score); })},
       {"deviations",
        numbers_of(sweep, [](MeanPerformance at) { return score_value(at.deviation.score); })},
       {"errors", numbers_of(sweep, [](MeanPerformance at) { return at.mean.error; })},
       {"bestK", Val(best.front())},
       {"tiedK", Val::array(best.begin() + 1, best.end())}});
}

Examples examples_of(const Study& study, Split split) {
  const TrainingSet& set = *study.rows.set;
  Examples examples{.task = study.recipe.task,
                    .x = set.x,
                    .y = set.y,
                    .train = std::move(split.train),
                    .test = std::move(split.test)};
  for (std::size_t column = 0; column < set.x.columns(); ++column) {
    examples.features.push_back({.name = "x" + std::to_string(column)});
  }
  for (std::size_t position = 0; position < set.class_count; ++position) {
    examples.classes.push_back(
        {Val::global("String")(study.rows.classes[position]).as<std::string>()});
  }
  return examples;
}

Result<Val> to_python(const Val& recipe, const Val& x, const Val& y, const Val& options) {
  KNN_TRY(study, read_study(recipe, x, y, options, {"testSize", "folds", "stratify"}));
  if (study.recipe.weight_function) {
    return must_be("weights", "a name for toPython to translate it", recipe["weights"]);
  }
  const ModelOptions& model = study.recipe.options;
  Split split{.train = std::vector<std::size_t>(study.rows.set->y.size())};
  std::iota(split.train.begin(), split.train.end(), std::size_t{0});
  if (study.settings.test_size > 0) {
    KNN_TRY(drawn, train_test_split(split.train.size(), study.settings.test_size, model.seed,
                                    study.strata()));
    split = std::move(drawn);
  }
  KNN_CHECK(check_k("k", model.k, split.train.size()));
  const Settings& settings = study.settings;
  Experiment experiment{std::make_shared<const Examples>(examples_of(study, split)),
                        hold_out(study.rows.set, split).finish().seen,
                        study.estimator(),
                        {settings.test_size, settings.folds, settings.stratify, model.seed}};
  KNN_TRY(script, python_script(std::move(experiment), model).finish());
  return Val(script);
}

} // namespace

EMSCRIPTEN_BINDINGS(validation) {
  expose<cross_validated>("crossValidate");
  expose<left_out>("leaveOneOut");
  expose<sweep_k>("sweepK");
  expose<to_python>("toPython");
}

} // namespace knn::inline bindings

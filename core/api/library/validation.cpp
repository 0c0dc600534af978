// Scores of a recipe on rows that it was not fitted on.
#include "learn/validation.hpp"

#include "analysis/exports/python_script.hpp"
#include "analysis/k_curves.hpp"
#include "api/library/models.hpp"
#include "base/limits.hpp"
#include "knn/gaps.hpp"
#include "learn/knn_estimator.hpp"
#include "learn/linear/estimator.hpp"
#include "learn/repeats.hpp"
#include "learn/sweep.hpp"

#include <numeric>

namespace knn::inline api {
namespace library {
namespace {

std::shared_ptr<const Estimator> estimator_of(const ModelDescription& model) {
  if (model.c) {
    return std::make_shared<LinearEstimator>(model.linear_options());
  }
  return std::make_shared<KnnEstimator>(model.options, model.weight_function);
}

/// The arguments that these calls share.
struct Study {
  ModelDescription model;
  Labelled rows;
  Settings settings;

  Row strata() const { return settings.stratify ? Row(rows.set->y) : Row(); }
  Result<Folds> folds() const {
    return make_folds(rows.set->y.size(), settings.folds, model.options.seed, strata());
  }
};

Result<Study> read_study(const Argument& recipe, const Argument& x, const Argument& y,
                         const Argument& options, const std::vector<std::string>& keys) {
  ModelDescription model = description_of(recipe);
  KNN_CHECK(check_record(options, "options", keys));
  KNN_TRY(rows, read_labelled(model, x, y));
  Settings settings;
  KNN_CHECK(read_option(settings, setting(setting_key.stratify), options->member("stratify")));
  KNN_CHECK(read_option(settings, setting(setting_key.test_size), options->member("testSize")));
  // The table's limit on folds is the page's. Here there may be one a row.
  if (options->member("folds")->is_given()) {
    KNN_TRY(folds, read_whole(options->member("folds"), "folds", 2, max_rows));
    settings.folds = folds;
  }
  if (settings.stratify && model.task == Task::regression) {
    return must_be("stratify", "false for a regressor, which has no classes", "true");
  }
  return Study{std::move(model), std::move(rows), std::move(settings)};
}

Examples examples_of(const Study& study, Split split) {
  const TrainingSet& set = *study.rows.set;
  Examples examples{.task = study.model.task,
                    .x = set.x,
                    .y = set.y,
                    .train = std::move(split.train),
                    .test = std::move(split.test)};
  if (set.gaps) { // only the training side has a say in the fills
    reopen_gaps(examples.x, set.gaps.get());
    examples.gaps = fill_gaps(&examples.x, set.gaps->impute, examples.train).finish();
  }
  for (std::size_t column = 0; column < set.x.columns(); ++column) {
    examples.features.push_back({.name = "x" + std::to_string(column)});
  }
  for (std::size_t position = 0; position < set.class_count; ++position) {
    examples.classes.push_back({study.rows.classes->item(position)->text()});
  }
  return examples;
}

Validated validated(Validation& result, const Argument& classes) {
  return {or_nan(result.performance.score),
          or_nan(result.baseline.score),
          {std::move(result.predicted), classes}};
}

} // namespace

Result<CrossValidated> cross_validated(const Argument& recipe, const Argument& x, const Argument& y,
                                       const Argument& options) {
  KNN_TRY(study, read_study(recipe, x, y, options, {"folds", "stratify"}));
  KNN_TRY(folds, study.folds());
  KNN_CHECK(check_k("k", study.model.options.k, largest_k(folds), " that every fold leaves"));
  Validation result = cross_validate(estimator_of(study.model), study.rows.set, folds).finish();
  CrossValidated answer{validated(result, study.rows.classes), {}, or_nan(result.deviation.score)};
  for (const Performance& fold : result.folds) {
    answer.scores.push_back(or_nan(fold.score));
  }
  return answer;
}

Result<Validated> left_out(const Argument& recipe, const Argument& x, const Argument& y) {
  ModelDescription model = description_of(recipe);
  KNN_TRY(rows, read_labelled(model, x, y));
  KNN_CHECK(check_k("k", model.options.k, rows.set->y.size() - 1, " besides the one left out"));
  Validation result = leave_one_out(estimator_of(model), rows.set).finish();
  return validated(result, rows.classes);
}

Result<Repeated> repeated_splits(const Argument& recipe, const Argument& x, const Argument& y,
                                 const Argument& options) {
  KNN_TRY(study, read_study(recipe, x, y, options, {"testSize", "repeats", "stratify"}));
  RepeatedSplits splits{
      .set = study.rows.set, .stratify = study.settings.stratify, .seed = study.model.options.seed};
  if (options->member("testSize")->is_given()) {
    splits.test_size = study.settings.test_size;
  }
  // The table's limit on repeats is the page's.
  if (options->member("repeats")->is_given()) {
    KNN_TRY(count, read_whole(options->member("repeats"), "repeats", 1, max_rows));
    splits.count = count;
  }
  KNN_TRY(first, splits.split(0));
  KNN_CHECK(check_k("k", study.model.options.k, first.train.size(), " that every split leaves"));
  const auto performances = score_splits(estimator_of(study.model), splits).finish();
  const auto [mean, deviation] = mean_performance(performances);
  Repeated answer{{}, or_nan(mean.score), or_nan(deviation.score)};
  for (const Performance& one : performances) {
    answer.scores.push_back(or_nan(one.score));
  }
  return answer;
}

Result<Learnt> learnt_by_size(const Argument& recipe, const Argument& x, const Argument& y,
                              const Argument& options) {
  KNN_TRY(study, read_study(recipe, x, y, options, {"folds", "stratify"}));
  KNN_TRY(folds, study.folds());
  const ModelOptions& model = study.model.options;
  KNN_CHECK(check_k("k", model.k, largest_k(folds), " that every fold leaves"));
  const LearningCurve curve = learning_curve(estimator_of(study.model), study.rows.set, folds,
                                             learning_sizes(model.k, largest_k(folds)), model.seed)
                                  .finish();
  Learnt answer{curve.sizes};
  for (std::size_t step = 0; step < curve.sizes.size(); ++step) {
    answer.training_scores.push_back(or_nan(curve.training[step].mean.score));
    answer.scores.push_back(or_nan(curve.validated[step].mean.score));
    answer.deviations.push_back(or_nan(curve.validated[step].deviation.score));
  }
  return answer;
}

Result<Swept> sweep_k(const Argument& recipe, const Argument& x, const Argument& y,
                      const Argument& options) {
  KNN_TRY(study, read_study(recipe, x, y, options,
                            {"maxK", "folds", "stratify", "measure", "oneStandardError"}));
  Settings& settings = study.settings;
  for (const SettingKey key : {setting_key.measure, setting_key.one_standard_error}) {
    KNN_CHECK(read_option(settings, setting(key), options->member(std::string(key.key).c_str())));
  }
  if (study.model.task == Task::regression && settings.measure > Measure::error) {
    return must_be("measure", "score or error for a regressor",
                   options->member("measure")->shown());
  }
  KNN_TRY(folds, study.folds());
  std::size_t max_k = usual_max_k;
  if (options->member("maxK")->is_given()) {
    KNN_TRY(given, read_whole(options->member("maxK"), "maxK", 1, max_rows));
    KNN_CHECK(check_k("maxK", given, largest_k(folds), " that every fold leaves"));
    max_k = given;
  }
  const auto sweep = sweep_folds(study.rows.set, study.model.options, folds, max_k,
                                 study.model.weight_function, scoring_for(settings.measure))
                         .finish();
  const bool by_error = settings.measure == Measure::error || !sweep.front().mean.score;
  const std::vector<std::size_t> best =
      settings.one_standard_error ? std::vector{one_standard_error_k(sweep, folds.count, by_error)}
      : by_error                  ? least_error_ks(sweep)
                                  : best_ks(sweep);
  Swept swept{.best_k = best.front(), .tied_k = {best.begin() + 1, best.end()}};
  for (const auto& [mean, deviation] : sweep) {
    swept.scores.push_back(or_nan(mean.score));
    swept.deviations.push_back(or_nan(deviation.score));
    swept.errors.push_back(mean.error);
  }
  return swept;
}

Result<std::string> to_python(const Argument& recipe, const Argument& x, const Argument& y,
                              const Argument& options) {
  KNN_TRY(study, read_study(recipe, x, y, options, {"testSize", "folds", "stratify"}));
  if (study.model.weight_function) {
    return must_be("weights", "a name for toPython to translate it", "a function");
  }
  const ModelOptions& model = study.model.options;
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
                        estimator_of(study.model),
                        {settings.test_size, settings.folds, settings.stratify, model.seed}};
  return python_script(std::move(experiment), model).finish();
}

} // namespace library
} // namespace knn::inline api

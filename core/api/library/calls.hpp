// The library's calls and their answers, which shell/library/types.ts documents. Each call checks
// its arguments. `recipe` is what `make_recipe` returned, and `fitted` what `fit` did.
#pragma once

#include "api/arguments.hpp"
#include "api/values.hpp"
#include "learn/report.hpp"
#include "learn/split.hpp"

namespace knn::inline api {

KNN_MEMBERS(Split, train, test)
KNN_MEMBERS(ClassScores, precision, recall, f1, support)

namespace library {

/// A model before it is fitted, out of reach of the caller's later changes to its options.
struct Recipe {
  bool classifies = false;
  /// One for each setting of `Scope::model`.
  std::vector<std::variant<Argument, std::vector<double>>> options;
  /// Only of a linear model: its `LinearOptions::c`.
  std::optional<double> c;
};
KNN_MEMBERS(Recipe, classifies, options, c)
Result<Recipe> make_recipe(bool classifies, const Argument& options);
Result<Recipe> make_linear_recipe(bool classifies, const Argument& options);

/// The keys that each option with choices takes, for the build to write their TypeScript types.
std::vector<std::pair<std::string_view, std::vector<std::string>>> option_choices();

/// Numbers that the caller gets a typed array of. They are good until the next call.
struct Copied {
  std::variant<Row, ByteRow> values;
};

/// Nothing needs freeing: the caller owns this copy of the rows, and the core remembers only the
/// latest few models. A finaliser would not do, because none runs during a synchronous loop.
struct FittedRows {
  double id = 0;
  Argument recipe;
  Copied x, y;
  Argument classes;
};
KNN_MEMBERS(FittedRows, id, recipe, x, y, classes)
Result<FittedRows> fit(const Argument& recipe, const Argument& x, const Argument& y);

Result<Targets> predict(const Argument& fitted, const Argument& rows);
Result<Matrix> predict_proba(const Argument& fitted, const Argument& rows);
Result<double> score(const Argument& fitted, const Argument& x, const Argument& y);
Result<std::vector<double>> scores_by_k(const Argument& fitted, const Argument& x,
                                        const Argument& y, const Argument& options);

struct Nearest {
  Matrix indices, distances;
};
KNN_MEMBERS(Nearest, indices, distances)
Result<Nearest> kneighbors(const Argument& fitted, const Argument& rows, const Argument& options);

/// A number, or one of the caller's labels.
using Target = std::variant<double, Argument>;
struct Vote {
  std::size_t index = 0;
  double distance = 0, weight = 0;
  Target target;
};
KNN_MEMBERS(Vote, index, distance, weight, target)
struct Reasons {
  Target prediction;
  std::vector<Vote> neighbors;
  Targets tied_classes;
  std::optional<std::size_t> passed_over;
  std::vector<double> feature_shares;
};
KNN_MEMBERS(Reasons, prediction, neighbors, tied_classes, passed_over, feature_shares)
Result<Reasons> explain(const Argument& fitted, const Argument& row);

struct Shading {
  TypedArray<std::uint8_t> regions;
  TypedArray<float> shares;
};
KNN_MEMBERS(Shading, regions, shares)
struct Surface {
  TypedArray<float> levels;
  double low = 0, high = 0;
};
KNN_MEMBERS(Surface, levels, low, high)
Result<TypedArray<std::uint8_t>> regions(const Argument& fitted, const Argument& grid);
Result<Shading> shading(const Argument& fitted, const Argument& grid);
Result<Surface> surface(const Argument& fitted, const Argument& grid);

struct Validated {
  double score = 0, baseline = 0;
  Targets predictions;
};
KNN_MEMBERS(Validated, score, baseline, predictions)
struct CrossValidated : Validated {
  std::vector<double> scores;
  double deviation = 0;
};
KNN_MEMBERS(CrossValidated, score, baseline, predictions, scores, deviation)
struct Swept {
  std::vector<double> scores, deviations, errors;
  std::size_t best_k = 0;
  std::vector<std::size_t> tied_k;
};
KNN_MEMBERS(Swept, scores, deviations, errors, best_k, tied_k)
struct Repeated {
  std::vector<double> scores;
  double score = 0, deviation = 0;
};
KNN_MEMBERS(Repeated, scores, score, deviation)
struct Learnt {
  std::vector<std::size_t> sizes;
  std::vector<double> training_scores, scores, deviations;
};
KNN_MEMBERS(Learnt, sizes, training_scores, scores, deviations)
Result<Repeated> repeated_splits(const Argument& recipe, const Argument& x, const Argument& y,
                                 const Argument& options);
Result<Learnt> learnt_by_size(const Argument& recipe, const Argument& x, const Argument& y,
                              const Argument& options);
Result<Validated> left_out(const Argument& recipe, const Argument& x, const Argument& y);
Result<CrossValidated> cross_validated(const Argument& recipe, const Argument& x, const Argument& y,
                                       const Argument& options);
Result<Swept> sweep_k(const Argument& recipe, const Argument& x, const Argument& y,
                      const Argument& options);
Result<std::string> to_python(const Argument& recipe, const Argument& x, const Argument& y,
                              const Argument& options);

Result<Split> split_rows(const Argument& row_count, const Argument& options);
Result<std::vector<Split>> k_fold(const Argument& row_count, const Argument& options);

struct ReportedClasses {
  Argument classes;
  std::vector<std::vector<std::size_t>> confusion;
  std::vector<ClassScores> per_class;
  ClassScores macro, weighted;
  double accuracy = 0;
};
KNN_MEMBERS(ReportedClasses, classes, confusion, per_class, macro, weighted, accuracy)
struct ReportedErrors {
  double r2 = 0, rmse = 0, mae = 0;
  std::vector<double> residuals;
};
KNN_MEMBERS(ReportedErrors, r2, rmse, mae, residuals)
struct ReportedRoc {
  std::vector<double> fpr, tpr, thresholds;
  double auc = 0;
};
KNN_MEMBERS(ReportedRoc, fpr, tpr, thresholds, auc)
Result<ReportedRoc> report_roc(const Argument& truth, const Argument& scores,
                               const Argument& options);
Result<ReportedClasses> report_classes(const Argument& truth, const Argument& predicted);
Result<ReportedErrors> report_errors(const Argument& truth, const Argument& predicted);

} // namespace library
} // namespace knn::inline api

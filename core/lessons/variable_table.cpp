#include "lessons/variable_table.hpp"

#include "analysis/assessment.hpp"
#include "analysis/comparison.hpp"
#include "analysis/explanation.hpp"
#include "analysis/feature_shares.hpp"
#include "analysis/k_curves.hpp"
#include "analysis/roc_assessment.hpp"
#include "base/await.hpp"
#include "knn/model.hpp"
#include "text/message.hpp"

#include <algorithm>
#include <array>

namespace knn::inline lessons {
namespace {

using Measured = std::optional<LessonVariable>;

LessonVariable count_of(std::size_t count) { return {static_cast<double>(count)}; }
LessonVariable amount_of(double amount) { return {amount, Precision::three_digits}; }
Measured score_of(const Performance& performance) {
  return performance.score ? LessonVariable{*performance.score, Precision::three_decimals}
                           : Measured();
}
LessonVariable target_of(const Examples& examples, double target) {
  return examples.task == Task::classification
             ? LessonVariable{examples.classes[static_cast<std::size_t>(target)].label}
             : LessonVariable{target, Precision::four_digits};
}

Measured score(const Assessment& result) { return score_of(result.performance); }
Measured baseline(const Assessment& result) { return score_of(result.baseline); }
Measured error(const Assessment& result) { return amount_of(result.performance.error); }

template <EvaluationMethod method, Measured (*read)(const Assessment&)>
Job<Measured> assessed(Fitted fitted) {
  KNN_AWAIT(result, assess(std::move(fitted), method), 0, 1);
  co_return result.obstacle.empty() ? read(result) : Measured();
}

template <EvaluationMethod method> Job<Measured> rival_score(Fitted fitted) {
  KNN_AWAIT(rival, with_rival(std::move(fitted)), 0, 0.2);
  KNN_AWAIT(value, (assessed<method, score>(std::move(rival))), 0.2, 1);
  co_return value;
}

template <double ClassScores::* ratio> Job<Measured> of_positive(Fitted fitted) {
  KNN_AWAIT(result, assess(fitted, headline_method(*fitted.examples)), 0, 1);
  const std::vector<ClassScores>& classes = result.classes.classes;
  co_return classes.empty() ? Measured()
                            : score_of({classes[fitted.model->options().positive].*ratio});
}

Job<Measured> roc_area(Fitted fitted) {
  if (fitted.examples->task != Task::classification) {
    co_return std::nullopt;
  }
  KNN_AWAIT(roc, assess_roc(fitted, roc_key(fitted, headline_method(*fitted.examples), false)), 0,
            1);
  co_return score_of({roc.area});
}

Measured best_k(const KCurves& curves) { return count_of(curves.best_k); }
Measured best_score(const KCurves& curves) {
  return score_of(curves.validated[curves.best_k - 1].mean);
}

template <Measured (*read)(const KCurves&)> Job<Measured> swept(Fitted fitted) {
  KNN_AWAIT(curves, k_curves(std::move(fitted)), 0, 1);
  co_return curves.best_k > 0 ? read(curves) : Measured();
}

LessonVariable prediction(const Fitted& fitted, const Explanation& why) {
  return target_of(*fitted.examples, why.prediction);
}
LessonVariable vote(const Fitted& fitted, const Explanation& why) {
  return {vote_sentence(fitted, why)};
}
LessonVariable tied_classes(const Fitted& /*fitted*/, const Explanation& why) {
  return count_of(why.tied_classes.size());
}
LessonVariable nearest(const Fitted& fitted, const Explanation& why) {
  return target_of(*fitted.examples, why.neighbours.front().target);
}
LessonVariable nearest_distance(const Fitted& /*fitted*/, const Explanation& why) {
  return amount_of(why.neighbours.front().distance);
}
LessonVariable last_distance(const Fitted& /*fitted*/, const Explanation& why) {
  return amount_of(why.neighbours.back().distance);
}
/// With every weight at 0 there is no distance, and no feature makes up any of it.
LessonVariable largest_share(const Fitted& fitted, const Explanation& why) {
  const auto shares = feature_shares(fitted, why.query).shares;
  return {shares.empty() ? 0.0 : 100 * std::ranges::max(shares), Precision::whole};
}

template <LessonVariable (*read)(const Fitted&, const Explanation&)>
Job<Measured> probed(Fitted fitted) {
  const auto& probe = fitted.scene.probe;
  co_return probe ? read(fitted, explain(fitted, fitted.plane.query_at(*probe))) : Measured();
}

template <auto list> Job<Measured> size_of(Fitted fitted) {
  co_return count_of(((*fitted.examples).*list).size());
}

using Name = std::string_view;
constexpr Need points = {
    tr_later("This cannot be checked without some points."),
    [](Name figure) { return tr("{figure} cannot be measured without some points.", figure); },
    page_part.points};
constexpr Need two_points = {tr_later("This cannot be checked without two points or more."),
                             [](Name figure) {
                               return tr("{figure} cannot be measured without two points or more.",
                                         figure);
                             },
                             page_part.points};
constexpr Need split = {
    tr_later("This cannot be checked without test points."),
    [](Name figure) { return tr("{figure} cannot be measured without test points.", figure); },
    setting_key.test_size};
constexpr Need folds = {
    tr_later("This cannot be checked without enough points for cross-validation."),
    [](Name figure) {
      return tr("{figure} cannot be measured without enough points for cross-validation.", figure);
    },
    page_part.points};
constexpr Need classes = {
    tr_later("This cannot be checked without enough points of two classes."),
    [](Name figure) {
      return tr("{figure} cannot be measured without enough points of two classes.", figure);
    },
    page_part.points};
constexpr Need probe = {
    tr_later("This cannot be checked without a pinned probe."),
    [](Name figure) { return tr("{figure} cannot be measured without a pinned probe.", figure); },
    page_part.probe};

// clang-format off
constexpr auto table = std::to_array<ModelVariable>({
    {{"testScore", tr_later("Test score")}, split, Quantity::score, assessed<EvaluationMethod::test, score>},
    {{"trainingScore", tr_later("Training score")}, points, Quantity::score, assessed<EvaluationMethod::training, score>},
    {{"validatedScore", tr_later("Cross-validated score")}, folds, Quantity::score, assessed<EvaluationMethod::cross_validation, score>},
    {{"leaveOneOutScore", tr_later("Leave-one-out score")}, two_points, Quantity::score, assessed<EvaluationMethod::leave_one_out, score>},
    {{"testError", tr_later("Test error")}, split, Quantity::error, assessed<EvaluationMethod::test, error>},
    {{"testBaseline", tr_later("Baseline test score")}, split, Quantity::score, assessed<EvaluationMethod::test, baseline>},
    {{"linearTestScore", tr_later("Test score of the linear model")}, split, Quantity::score, rival_score<EvaluationMethod::test>},
    {{"linearValidatedScore", tr_later("Cross-validated score of the linear model")}, folds, Quantity::score, rival_score<EvaluationMethod::cross_validation>},
    {{"precision", tr_later("Precision")}, classes, Quantity::score, of_positive<&ClassScores::precision>},
    {{"recall", tr_later("Recall")}, classes, Quantity::score, of_positive<&ClassScores::recall>},
    {{"auc", tr_later("Area under the ROC curve")}, classes, Quantity::score, roc_area},
    {{"bestK", tr_later("Best k")}, folds, Quantity::size, swept<best_k>},
    {{"bestScore", tr_later("Best cross-validated score")}, folds, Quantity::score, swept<best_score>},
    {{"prediction", tr_later("Prediction at the probe")}, probe, Quantity::target, probed<prediction>},
    {{"vote", tr_later("Vote at the probe")}, probe, Quantity::sentence, probed<vote>},
    {{"tiedClasses", tr_later("Number of tied classes at the probe")}, probe, Quantity::size, probed<tied_classes>},
    {{"nearest", tr_later("Nearest neighbour's class or value")}, probe, Quantity::target, probed<nearest>},
    {{"nearestDistance", tr_later("Distance to the nearest neighbour")}, probe, Quantity::size, probed<nearest_distance>},
    {{"lastDistance", tr_later("Distance to the last neighbour")}, probe, Quantity::size, probed<last_distance>},
    {{"largestShare", tr_later("Largest feature's percentage of the distance")}, probe, Quantity::percentage, probed<largest_share>},
    {{"points", tr_later("Number of points")}, points, Quantity::size, size_of<&Examples::rows>},
    {{"trainingPoints", tr_later("Number of training points")}, points, Quantity::size, size_of<&Examples::train>},
    {{"testPoints", tr_later("Number of test points")}, points, Quantity::size, size_of<&Examples::test>},
    {{"features", tr_later("Number of features")}, points, Quantity::size, size_of<&Examples::features>},
});
// clang-format on

} // namespace

std::span<const ModelVariable> variable_table() { return table; }

const ModelVariable* find_model_variable(std::string_view name) {
  const auto found = std::ranges::find(table, name.substr(0, name.find(' ')),
                                       [](const ModelVariable& row) { return row.name.key; });
  return found == table.end() ? nullptr : &*found;
}

} // namespace knn::inline lessons

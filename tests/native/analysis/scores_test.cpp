#include "analysis/exports/python_script.hpp"
#include "analysis/scenes.hpp"
#include "analysis/score_words.hpp"

namespace knn {
namespace {

TEST_CASE("the scene's split gives the lecture's two-class figures") {
  const Fitted fitted = fitted_with(R"({"dataset": "two-class", "testSize": 0.25, "k": 11})");
  CHECK(score_text(assess(fitted, EvaluationMethod::training).finish().performance.score) ==
        "0.813");
  const Assessment test = assess(fitted, EvaluationMethod::test).finish();
  CHECK(result_sentence(test) == "23 of the 25 test points are right.");
  const auto wrong = examples_in_cell(test, 0, 1).size() + examples_in_cell(test, 1, 0).size();
  CHECK(wrong == 2);
  for (const std::size_t example : examples_in_cell(test, 1, 1)) {
    CHECK(fitted.examples->y[example] == 1);
    CHECK(std::ranges::count(fitted.examples->test, example) == 1);
  }
}

TEST_CASE("the curves over k pass through the scores at each k") {
  for (const std::string scene :
       {R"("dataset": "moons", "stratify": true, "scaling": "zscore", "ties": "random")",
        R"("dataset": "sine", "weights": "distance", "aggregate": "median")"}) {
    const auto at = [&](std::size_t k) {
      return fitted_with("{" + scene + R"(, "testSize": 0.3, "k": )" + std::to_string(k) + "}");
    };
    const KCurves curves = k_curves(at(5), 12).finish();
    REQUIRE(lines_of(curves, Measure::score).size() == 3);
    for (const std::size_t k : {1, 4, 12}) {
      for (const KLine& line : lines_of(curves, Measure::score)) {
        CHECK(line.values[k - 1] ==
              doctest::Approx(*assess(at(k), line.method).finish().performance.score));
      }
    }
  }
}

TEST_CASE("the best k owes nothing to the test rows, and the curves nothing to the scene's k") {
  Workspace workspace(session_with(R"({"dataset": "moons", "testSize": 0.4})").scene());
  const Fitted before = workspace.fitted_now();
  REQUIRE(workspace.send(SetSetting{"k", 9.0}));
  CHECK(k_curves_key(workspace.fitted_now()) == k_curves_key(before));

  REQUIRE(workspace.send(RelabelRows{before.examples->test, before.examples->classes[0].label}));
  const KCurves old = k_curves(before).finish();
  const KCurves changed = k_curves(workspace.fitted_now()).finish();
  CHECK(lines_of(old, Measure::error)[1].values != lines_of(changed, Measure::error)[1].values);
  CHECK(lines_of(old, Measure::error)[2].values == lines_of(changed, Measure::error)[2].values);
  CHECK(old.best_k == changed.best_k);
}

TEST_CASE(
    "of values of k with as many right answers the smallest is best, and the rest are named") {
  const KCurves curves = k_curves(fitted_with(R"({"dataset": "iris", "seed": 7})")).finish();
  for (const Measure reading : {Measure::score, Measure::error}) {
    CHECK(best_k(curves, reading) == 6);
    CHECK(best_k_sentence(curves, reading) ==
          "k = 6 does best in cross-validation. It ties with k = 45, and the smallest wins.");
  }
  CHECK(curves.best_k == 6);
}

TEST_CASE("rounding does not choose a regressor's k") {
  KCurves curves{.task = Task::regression, .validated = std::vector<MeanPerformance>(7)};
  for (MeanPerformance& at : curves.validated) {
    at.mean = {0.3, 0.1 + 0.2};
  }
  curves.validated[0].mean = {0.3 - 1e-9, 0.3 + 1e-9};
  curves.validated[4].mean = {0.1 + 0.2, 0.3};
  for (const Measure reading : {Measure::score, Measure::error}) {
    CHECK(best_k_sentence(curves, reading) ==
          "k = 2 does best in cross-validation. It is the smallest of 6 values that tie.");
  }
}

TEST_CASE("the scores and the chart of k give one cross-validated RMSE") {
  const Fitted fitted = fitted_with(R"({"dataset": "sine", "k": 4, "folds": 7})");
  const std::vector<KLine> lines = lines_of(k_curves(fitted).finish(), Measure::error);
  CHECK(assess(fitted, EvaluationMethod::cross_validation).finish().errors.rmse ==
        doctest::Approx(lines.back().values[3]).epsilon(1e-12));
}

TEST_CASE("too few points are an ordinary state, with a reason") {
  Workspace workspace;
  REQUIRE(workspace.send(ClearPoints{}));
  CHECK(obstacle_sentence(
            assess(workspace.fitted_now(), EvaluationMethod::training).finish().obstacle) ==
        "There are no training points yet.");
  CHECK(k_curves(workspace.fitted()).finish().training.empty());
  CHECK_FALSE(python_script(workspace.fitted()).finish());

  const Fitted one = fitted_with(R"({"data": {"X": [[0, 0]], "y": ["a"]}})");
  CHECK(assess(one, EvaluationMethod::training).finish().performance.score == 1);
  CHECK(obstacle_sentence(assess(one, EvaluationMethod::test).finish().obstacle) ==
        "No points are held back for testing.");
  CHECK(obstacle_sentence(assess(one, EvaluationMethod::leave_one_out).finish().obstacle) ==
        "Leave-one-out needs at least 2 training points.");
  CHECK(best_k_sentence(k_curves(one).finish(), Measure::score) ==
        "Cross-validation with 5 folds needs at least 5 training points.");
  CHECK(python_script(one).finish());
}

TEST_CASE("with k above the rows, every trial uses all that it has") {
  const Fitted fitted = fitted_with(R"({"k": 99, "folds": 2, "scaling": "zscore",
      "data": {"X": [[0], [1], [2], [3], [4]], "y": ["a", "a", "b", "a", "a"]}})");
  CHECK(assess(fitted, EvaluationMethod::leave_one_out).finish().predicted ==
        std::vector<double>(5, 0));
  CHECK(assess(fitted, EvaluationMethod::cross_validation).finish().obstacle.empty());
  const KCurves curves = k_curves(fitted).finish();
  CHECK(curves.training.size() == 5);
  CHECK(curves.validated.size() == 2);
}

TEST_CASE("a constant target has no R squared, but its errors still choose a k") {
  const Fitted fitted = fitted_with(R"({"task": "regression", "k": 2, "folds": 2,
      "data": {"X": [[0], [1], [2], [3]], "y": [0.1, 0.1, 0.1, 0.1]}})");
  CHECK(score_text(assess(fitted, EvaluationMethod::training).finish().performance.score) ==
        "undefined");
  const KCurves curves = k_curves(fitted).finish();
  CHECK(lines_of(curves, Measure::score).empty());
  CHECK(best_k(curves, Measure::score) == 0);
  CHECK(best_k(curves, Measure::error) == 1);
}

} // namespace
} // namespace knn

#include "analysis/fold_fit.hpp"
#include "analysis/k_curves.hpp"
#include "analysis/validation_studies.hpp"
#include "plot/helpers.hpp"

namespace knn {
namespace {

TEST_CASE("a fold's fit scores on its held-out points what cross-validation gives that fold") {
  for (std::size_t fold = 1; fold <= 3; ++fold) {
    const Fitted own = fitted_with(
        R"({"dataset": "penguins", "impute": "mean", "scaling": "zscore", "testSize": 0.2,
            "folds": 3, "fold": )" +
        std::to_string(fold) + "}");
    const FoldFit shown = fit_fold(own).finish();
    const Examples& examples = *shown.fitted.examples;
    const FoldScores scores = fold_scores(own).finish();
    CHECK(shown.fold == fold);
    CHECK(examples.test.size() == scores.sizes[fold - 1]);
    CHECK(examples.train.size() + examples.test.size() == own.examples->train.size());
    CHECK(assess(shown.fitted, EvaluationMethod::test).finish().performance.score ==
          scores.performances[fold - 1].score);
  }
}

TEST_CASE("too few rows give a reason, and the scene's own fit") {
  const Fitted own = fitted_with(R"({"data": {"X": [[0, 0]], "y": ["a"]}})");
  CHECK(fit_fold(own).finish().fold == 0);
  CHECK(!fold_scores(own).finish().excuse.empty());
  CHECK(!split_scores(own).finish().excuse.empty());
  CHECK(!learning_of(own).finish().excuse.empty());
}

TEST_CASE("the first of the repeated splits is the scene's, and the band is their mean") {
  const Fitted fitted =
      fitted_with(R"({"dataset": "moons", "testSize": 0.3, "seed": 4, "repeats": 5})");
  const SplitScores scores = split_scores(fitted).finish();
  CHECK(scores.starts_with_own);
  CHECK(scores.performances.front().score ==
        assess(fitted, EvaluationMethod::test).finish().performance.score);
  const KCurves curves = k_curves(fitted, 8, {.splits = true}).finish();
  CHECK(curves.repeated[4].mean.score == mean_performance(scores.performances).mean.score);
}

} // namespace
} // namespace knn

#include "analysis/exports/python_validation.hpp"

#include "analysis/experiment.hpp"
#include "analysis/k_curves.hpp"
#include "analysis/validation_studies.hpp"
#include "base/await.hpp"
#include "scene/stage.hpp"
#include "text/numbers.hpp"

#include <array>

namespace knn::inline analysis {
namespace {

std::string figure(double value) { return fixed_text(value, 6); }
std::string whole(std::size_t value) { return std::to_string(value); }

/// Defines `measure`, a scorer in scikit-learn's sense but for the sign of an error.
std::string measure_code(const Fitted& fitted, Measure measure, PythonImports& imports) {
  constexpr std::array metrics{
      "", "", "balanced_accuracy_score", "precision_score", "recall_score", "f1_score"};
  std::string value = "model.score(X, y)";
  if (measure == Measure::error) {
    value = fitted.examples->task == Task::classification
                ? "1 - " + value
                : "np.mean((y - model.predict(X)) ** 2) ** 0.5";
  } else if (measure != Measure::score) {
    const std::string metric = metrics.at(static_cast<std::size_t>(measure));
    imports["sklearn.metrics"].insert(metric);
    value = metric + "(y, model.predict(X)" +
            (measure == Measure::balanced_accuracy
                 ? ")"
                 : ", labels=[" + whole(fitted.model->options().positive) +
                       R"(], average="macro", zero_division=0))");
  }
  return "def measure(model, X, y):\n    return " + value + "\n\n\n";
}

/// A loop that shows each of `scores` under the name that the f-string `name` makes of its `label`.
std::string show_each(const std::string& name, const std::string& labels, Row expected) {
  return "expected = " + python_list(expected, figure) + "\nfor label, score, ours in zip(" +
         labels + ", scores, expected):\n    show(f\"" + name + "\", score, ours)\n";
}

std::string each_performance(const Fitted& fitted, std::span<const Performance> performances,
                             const std::string& scores, const std::string& name,
                             PythonImports& imports) {
  const Measure measure = defined_measure(performances);
  std::vector<double> expected;
  for (const Performance& one : performances) {
    expected.push_back(reading_of(one, measure));
  }
  return measure_code(fitted, measure, imports) + scores +
         show_each(name + " {label}", "range(1, len(scores) + 1)", expected);
}

std::string splits_code(const Fitted& fitted, const SplitScores& found, PythonImports& imports) {
  imports["sklearn.base"].insert("clone");
  imports["sklearn.model_selection"].insert("train_test_split");
  const Sampling sampling = experiment_of(fitted).sampling;
  const std::string scores =
      "scores = []\nfor turn in range(" + whole(found.performances.size()) +
      "):\n    X_a, X_b, y_a, y_b = train_test_split(\n        X, y, test_size=" +
      exact_text(found.test_size) + ", random_state=(" + whole(sampling.seed) + " + turn) % 2**32" +
      (sampling.stratify ? ", stratify=y" : "") +
      "\n    )\n    scores.append(measure(clone(model).fit(X_a, y_a), X_b, y_b))\n";
  return each_performance(fitted, found.performances, scores, "Split", imports) +
         "print(f\"The splits score {np.mean(scores):.3f} +/- {np.std(scores):.3f}\")\n";
}

std::string learning_code(const Fitted& fitted, const LearningCurve& curve,
                          PythonImports& imports) {
  imports["sklearn.model_selection"].insert("learning_curve");
  const Measure measure = defined_measure(curve);
  std::vector<double> expected;
  expected.reserve(curve.validated.size());
  for (const MeanPerformance& one : curve.validated) {
    expected.push_back(reading_of(one.mean, measure));
  }
  return measure_code(fitted, measure, imports) +
         "sizes, _, by_fold = learning_curve(\n    model, X_train, y_train, train_sizes=" +
         python_list(curve.sizes, whole) +
         ",\n    cv=folds, scoring=measure, shuffle=True, random_state=" +
         whole(fitted.model->options().seed) + "\n)\nscores = by_fold.mean(axis=1)\n" +
         show_each("With {label} rows", "sizes", expected);
}

std::string choice_code(const Fitted& fitted, const KCurves& curves, PythonImports& imports) {
  const Settings& settings = fitted.scene.settings;
  const Measure measure = measure_in_effect(settings);
  if (best_k(curves, measure) == 0) {
    return "";
  }
  imports["sklearn.model_selection"].insert("validation_curve");
  std::vector<double> expected;
  expected.reserve(curves.validated.size());
  for (const MeanPerformance& one : curves.validated) {
    expected.push_back(reading_of(one.mean, measure));
  }
  std::string code =
      measure_code(fitted, measure, imports) + "ks = np.arange(1, " + whole(expected.size() + 1) +
      ")\n" + R"py(name = next(name for name in model.get_params() if name.endswith("n_neighbors"))
_, by_fold = validation_curve(
    model, X_train, y_train, param_name=name, param_range=ks, cv=folds, scoring=measure
)
scores = by_fold.mean(axis=1)
)py" + show_each("k = {label}", "ks", expected) +
      "merit = " + (measure == Measure::error ? "-" : "") + R"py(scores
best = np.argmax(np.isclose(merit, merit.max(), rtol=1e-12, atol=0))
print("Best k:", ks[best])
)py";
  if (settings.one_standard_error) {
    code += R"py(standard_error = by_fold[best].std(ddof=1) / np.sqrt(by_fold.shape[1])
print("One-standard-error k:", ks[merit >= merit[best] - standard_error - 1e-12][-1])
)py";
  }
  return code;
}

} // namespace

Job<PythonPart> python_validation(Fitted fitted, PythonPart part) {
  const Scene& scene = fitted.scene;
  const Experiment experiment = experiment_of(fitted);
  const auto folds = folds_of(experiment);
  // scikit-learn refuses to fit on fewer than k rows, so what would is left out.
  const bool has_folds = folds && largest_k(*folds) >= fitted.model->k();
  const auto add = [&](const std::string& title, const std::string& code) {
    part.code += code.empty() ? "" : "\n\n# " + title + "\n" + code;
  };
  if (has_folds && is_staged(scene, stage_view.folds)) {
    KNN_AWAIT(found, fold_scores(fitted), 0, 0.1);
    add("Each fold",
        each_performance(
            fitted, found.performances,
            "scores = cross_val_score(model, X_train, y_train, cv=folds, scoring=measure)\n",
            "Fold", part.imports));
  }
  if (is_staged(scene, stage_view.splits)) {
    KNN_AWAIT(found, split_scores(fitted), 0.1, 0.4);
    if (found.excuse.empty() && found.training_rows >= fitted.model->k()) {
      add("Repeated splits", splits_code(fitted, found, part.imports));
    }
  }
  if (has_folds && is_staged(scene, stage_view.learning)) {
    KNN_AWAIT(found, learning_of(fitted), 0.4, 0.7);
    add("The learning curve", learning_code(fitted, found.curve, part.imports));
  }
  if (has_folds &&
      (is_staged(scene, stage_view.choose_k) || is_staged(scene, stage_view.every_k) ||
       (scene.settings.tab == page_part.choose_k.key && !scene.hides(page_part.choose_k)))) {
    KNN_AWAIT(curves, k_curves(fitted, scene.settings.max_k, {measure_in_effect(scene.settings)}),
              0.7, 1);
    add("Choosing k", choice_code(fitted, curves, part.imports));
  }
  co_return part;
}

} // namespace knn::inline analysis

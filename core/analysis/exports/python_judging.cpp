#include "analysis/exports/python_judging.hpp"

#include "analysis/comparison.hpp"
#include "analysis/experiment.hpp"
#include "analysis/roc_assessment.hpp"
#include "analysis/score_words.hpp"
#include "base/await.hpp"
#include "knn/model.hpp"
#include "text/numbers.hpp"

#include <algorithm>

namespace knn::inline analysis {
namespace {

/// Whether scikit-learn would fit the model wherever this method does. It refuses fewer than k
/// rows, and logistic regression of one class.
bool can_fit(const Fitted& fitted, EvaluationMethod method) {
  const TrainingSet& training = fitted.model->training();
  const auto suffice = [&](Row targets) {
    return fitted.linear
               ? training.is_regression() || std::ranges::min(targets) != std::ranges::max(targets)
               : targets.size() >= fitted.model->k();
  };
  if (method != EvaluationMethod::cross_validation) {
    return suffice(training.y);
  }
  const auto folds = folds_of(experiment_of(fitted));
  for (std::size_t fold = 0; folds && fold < folds->count; ++fold) {
    if (!suffice(take(training.y, folds->split(fold).train))) {
      return false;
    }
  }
  return static_cast<bool>(folds);
}

std::string shown(const std::string& name, const std::string& expression, double value) {
  return "show(\"" + name + "\", " + expression + ", " + fixed_text(value, 6) + ")\n";
}

/// `variable` is the script's name for the model that `fitted` shows.
Job<std::string> area_code(Fitted fitted, std::string variable, std::string prefix) {
  const EvaluationMethod method = headline_method(*fitted.examples);
  if (fitted.examples->task != Task::classification || !can_fit(fitted, method)) {
    co_return "";
  }
  KNN_AWAIT(roc, assess_roc(fitted, roc_key(fitted, method, fitted.linear != nullptr)), 0, 1);
  const std::string arguments =
      method == EvaluationMethod::test
          ? "y_test, " + variable + ".predict_proba(X_test)"
          : "y_train, cross_val_predict(" + variable +
                R"(, X_train, y_train, cv=folds, method="predict_proba"))";
  co_return roc.area ? shown(prefix + std::string(words_for(method).name.english) + " AUC",
                             "area(" + arguments + ")", *roc.area)
                     : "";
}

Job<std::string> rival_scores(Fitted rival) {
  std::string code;
  for (const auto& [method, expression] :
       {std::pair(EvaluationMethod::training, "rival.score(X_train, y_train)"),
        {EvaluationMethod::test, "rival.score(X_test, y_test)"},
        {EvaluationMethod::cross_validation,
         "cross_val_score(rival, X_train, y_train, cv=folds).mean()"}}) {
    if (can_fit(rival, method)) {
      KNN_AWAIT(result, assess(rival, method), 0, 1);
      code += result.performance.score
                  ? shown("Linear " + std::string(words_for(method).name.english), expression,
                          *result.performance.score)
                  : "";
    }
  }
  co_return code;
}

} // namespace

Job<PythonPart> python_judging(Fitted fitted) {
  PythonPart part;
  const bool has_folds = can_fit(fitted, EvaluationMethod::cross_validation);
  KNN_AWAIT(areas, area_code(fitted, "model", ""), 0, 0.3);
  if (fitted.scene.settings.compare == Compare::linear) {
    KNN_AWAIT(rival, with_rival(fitted), 0.3, 0.4);
    if (!can_fit(rival, EvaluationMethod::training)) {
      part.code = "\n# scikit-learn refuses logistic regression of one class.\n";
    } else {
      part.code = "\n" +
                  python_rival(fitted.model->training(), fitted.model->options(), part.imports) +
                  "rival.fit(X_train, y_train)\n";
      if (const Experiment experiment = experiment_of(fitted); !has_folds && folds_of(experiment)) {
        part.code += python_folds(experiment.sampling, part.imports);
      }
      KNN_AWAIT(scores, rival_scores(rival), 0.4, 0.8);
      KNN_AWAIT(area, area_code(rival, "rival", "Linear "), 0.8, 1);
      part.code += scores;
      areas += area;
    }
  }
  if (!areas.empty()) {
    part.imports["sklearn.metrics"].insert("roc_auc_score");
    part.code += "\n\n# The area under the ROC curve of the positive class.\n"
                 "def area(truth, shares, positive=" +
                 std::to_string(fitted.model->options().positive) +
                 "):\n    return roc_auc_score(truth == positive, shares @ (np.unique(y_train) == "
                 "positive))\n\n\n" +
                 areas;
  }
  co_return part;
}

} // namespace knn::inline analysis

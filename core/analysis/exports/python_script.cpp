#include "analysis/exports/python_script.hpp"

#include "analysis/exports/python_judging.hpp"
#include "analysis/exports/python_validation.hpp"
#include "analysis/score_words.hpp"
#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/gaps.hpp"
#include "learn/sweep.hpp"
#include "text/language.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline analysis {
namespace {

/// scikit-learn fits a model for each row, which takes it a few milliseconds.
constexpr std::size_t most_rows_to_leave_out = 2'000;

/// A JSON string is also a Python one.
std::string literal(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string whole_text(std::size_t number) { return std::to_string(number); }

/// With its gaps open, for the script to fill.
std::string row_code(const Examples& examples, std::size_t row) {
  std::size_t feature = 0;
  return python_list(examples.x.row(row), [&](double value) {
    return examples.gaps && examples.gaps->has(row, feature++) ? "np.nan" : exact_text(value);
  });
}

Job<std::string> data_code(std::shared_ptr<const Examples> examples) {
  std::string code =
      "features = " +
      python_list(examples->features, [](const Feature& one) { return literal(one.name); }) + "\n";
  const bool classifies = examples->task == Task::classification;
  if (classifies) {
    const auto name = [](const ClassInfo& one) { return literal(label_text(one.label)); };
    code += "classes = " + python_list(examples->classes, name) + "  # y holds positions here\n";
  }
  code += "X = np.array([";
  std::string targets;
  WorkMeter meter;
  for (std::size_t row = 0; row < examples->x.rows(); ++row) {
    const std::string comma = row == 0 ? "" : ", ";
    code += comma + row_code(*examples, row);
    targets += comma + exact_text(examples->y[row]);
    if (meter.due_after(300 * (examples->x.columns() + 1))) {
      co_yield 0;
    }
  }
  co_return code + "], dtype=float)\ny = np.array([" + targets +
      (classifies ? "])\n" : "], dtype=float)\n");
}

std::string split_code(const Experiment& experiment, PythonImports& imports) {
  const Examples& examples = *experiment.examples;
  const double test_size = experiment.sampling.test_size;
  const std::uint32_t seed = experiment.sampling.seed;
  if (examples.test.empty() && std::ranges::is_sorted(examples.train)) {
    return "X_train, y_train = X, y\n";
  }
  const std::string sides =
      "\nX_train, X_test, y_train, y_test = X[train], X[test], y[train], y[test]\n";
  if (test_size == 0) {
    return "# The test rows are given, not drawn.\ntest = " +
           python_list(examples.test, whole_text) +
           "\ntrain = np.setdiff1d(np.arange(len(y)), test)" + sides;
  }
  const auto fresh = train_test_split(examples.y.size(), test_size, seed,
                                      experiment.sampling.stratify ? Row(examples.y) : Row());
  if (fresh && *fresh == Split{examples.train, examples.test}) {
    imports["sklearn.model_selection"].insert("train_test_split");
    return "X_train, X_test, y_train, y_test = train_test_split(\n    X, y, test_size=" +
           exact_text(test_size) + ", random_state=" + std::to_string(seed) +
           (experiment.sampling.stratify ? ", stratify=y" : "") + "\n)\n";
  }
  return "# The rows have changed since they were split, so train_test_split would pick others.\n"
         "train = " +
         python_list(examples.train, whole_text) +
         "\ntest = " + python_list(examples.test, whole_text) + sides;
}

std::string show_code(Task task, const ModelOptions& options) {
  return "def show(name, score, playground):\n"
         "    print(f\"{name}: {score:.3f}\")\n"
         "    if not np.isclose(score, playground, atol=1e-5):\n"
         "        print(f\"  The playground has {playground:.5f}, not {score:.5f}.\")\n"
         "        print(\"  " +
         reason_to_differ(task, options) + "\")\n";
}

/// Why scikit-learn cannot or should not repeat a method. Empty if it can.
std::string hindrance(const Experiment& experiment, std::size_t k, EvaluationMethod method) {
  const std::size_t rows = experiment.training->y.size();
  std::size_t fitted_on = rows;
  if (method == EvaluationMethod::leave_one_out) {
    fitted_on = rows - 1;
    if (rows > most_rows_to_leave_out) {
      return "scikit-learn would fit " + count_text(rows) + " models.";
    }
  } else if (method == EvaluationMethod::cross_validation) {
    const auto folds = folds_of(experiment);
    fitted_on = folds ? largest_k(*folds) : rows;
  }
  return k > fitted_on ? "It leaves fewer than k rows. The playground uses them all; "
                         "scikit-learn refuses."
                       : "";
}

/// One method as Python.
struct MethodCode {
  /// Statements that the rest need first.
  std::string setup;
  /// Expressions for the score, the true values and the predictions.
  std::string score;
  std::string truth = "y_train";
  std::string predicted;
};

MethodCode method_code(const Experiment& experiment, EvaluationMethod method,
                       PythonImports& imports) {
  if (method == EvaluationMethod::training) {
    return {.score = "model.score(X_train, y_train)", .predicted = "model.predict(X_train)"};
  }
  if (method == EvaluationMethod::test) {
    return {"", "model.score(X_test, y_test)", "y_test", "model.predict(X_test)"};
  }
  const bool classifies = experiment.examples->task == Task::classification;
  if (method == EvaluationMethod::leave_one_out) {
    const std::string metric = classifies ? "accuracy_score" : "r2_score";
    imports["sklearn.metrics"].insert(metric);
    imports["sklearn.model_selection"].insert({"LeaveOneOut", "cross_val_predict"});
    return {.setup = "left_out = cross_val_predict(model, X_train, y_train, cv=LeaveOneOut())\n",
            .score = metric + "(y_train, left_out)",
            .predicted = "left_out"};
  }
  return {.setup = python_folds(experiment.sampling, imports) +
                   "fold_scores = cross_val_score(model, X_train, y_train, cv=folds)\n",
          .score = "fold_scores.mean()",
          .predicted = std::string("cross_val_predict(model, X_train, y_train, cv=folds)") +
                       (classifies ? "" : ", [held for _, held in folds.split(X_train)]")};
}

std::string left_out(EvaluationMethod method, const std::string& reason) {
  return "# " + tr(words_for(method).name) + " is left out. " + reason + "\n";
}

/// Adds a method's line to `scores`, and returns the statements that break it down.
std::string add_method(const Experiment& experiment, const Assessment& result, std::string& scores,
                       PythonImports& imports) {
  if (!result.obstacle.empty()) {
    scores += result.method == EvaluationMethod::test
                  ? ""
                  : left_out(result.method, obstacle_sentence(result.obstacle));
    return {};
  }
  const MethodCode code = method_code(experiment, result.method, imports);
  const std::string name = literal(words_for(result.method).name.english);
  std::string details = "details(" + name + ", " + code.truth + ", " + code.predicted + ")\n";
  scores += code.setup;
  if (!result.performance.score) {
    scores += left_out(result.method, "R squared is undefined where the target is constant.");
    return details;
  }
  scores +=
      "show(" + name + ", " + code.score + ", " + fixed_text(*result.performance.score, 6) + ")\n";
  if (result.method == EvaluationMethod::cross_validation) {
    details += "print(f\"The folds score {fold_scores.mean():.3f} +/- {fold_scores.std():.3f}\")\n";
  }
  return details;
}

std::string details_code(Task task, PythonImports& imports) {
  if (task == Task::regression) {
    return R"py(# In cross-validation each error is a mean over the folds.
def details(name, truth, predicted, parts=(slice(None),)):
    misses = [truth[part] - predicted[part] for part in parts]
    print(f"{name} RMSE: {np.mean([np.mean(miss**2) ** 0.5 for miss in misses]):.4g}")
    print(f"{name} MAE: {np.mean([np.mean(abs(miss)) for miss in misses]):.4g}")
)py";
  }
  imports["sklearn.metrics"].insert({"classification_report", "confusion_matrix"});
  return R"py(def details(name, truth, predicted):
    names = [classes[i] for i in np.union1d(truth, predicted)]
    print(f"\n{name} details")
    print(confusion_matrix(truth, predicted))
    print(classification_report(truth, predicted, target_names=names, zero_division=0))
)py";
}

std::string import_code(const PythonImports& imports) {
  std::string code = "import numpy as np\n";
  for (const auto& [module, names] : imports) {
    std::string lead = "from " + module + " import ";
    for (const std::string& name : names) {
      code += std::exchange(lead, ", ") + name;
    }
    code += "\n";
  }
  return code;
}

Job<std::string> whole_script(Experiment experiment, ModelOptions options, PythonPart ending) {
  const Examples& examples = *experiment.examples;
  KNN_AWAIT(code, data_code(experiment.examples), 0, 0);
  PythonImports& imports = ending.imports;
  code += "\n" + split_code(experiment, imports) + "\n";
  code += python_model(examples.task, options, imports);
  code += "model.fit(X_train, y_train)\n\n\n" + show_code(examples.task, options) + "\n\n";
  code += examples.task == Task::classification ? "# Accuracy\n" : "# R squared\n";
  std::string details;
  for (std::size_t index = 0; index < all_methods.size(); ++index) {
    if (const std::string reason = hindrance(experiment, options.k, all_methods[index]);
        !reason.empty()) {
      code += left_out(all_methods[index], reason);
      continue;
    }
    KNN_AWAIT(result, assess(experiment, all_methods[index]), share_of(index, all_methods.size()),
              share_of(index + 1, all_methods.size()));
    // The page opens on the details of its headline score, so those come first.
    details.insert(result.method == headline_method(examples) ? 0 : details.size(),
                   add_method(experiment, result, code, imports));
  }
  code += "\n\n" + details_code(examples.task, imports) + "\n\n" + details;
  co_return import_code(imports) + "\n" + code + ending.code;
}

/// A script is the same whoever asks for it, down to its comments.
template <class T> Job<T> in_english(Job<T> job) {
  const auto advance = [&] {
    const InEnglish english;
    return job.advance();
  };
  while (!advance()) {
    co_yield job.progress();
  }
  co_return job.finish();
}

} // namespace

Job<Result<std::string>> python_script(Experiment experiment, ModelOptions options,
                                       PythonPart ending) {
  const Examples& examples = *experiment.examples;
  if (!experiment.training) {
    co_return Error{tr("Add a training point first: there is no model to copy yet.")};
  }
  if (const std::size_t cells = examples.x.cells(); cells > max_script_cells) {
    co_return Error{
        tr("A script holds the rows themselves, up to {limit} cells. This table has {cells}.",
           max_script_cells, cells)};
  }
  KNN_AWAIT(script,
            in_english(whole_script(std::move(experiment), std::move(options), std::move(ending))),
            0, 1);
  co_return std::move(script);
}

Job<Result<std::string>> python_script(Fitted fitted) {
  PythonPart ending;
  if (fitted.model && fitted.examples->x.cells() <= max_script_cells) {
    KNN_AWAIT(judging, in_english(python_judging(fitted)), 0, 0.2);
    KNN_AWAIT(validation, in_english(python_validation(fitted, std::move(judging))), 0.2, 0.2);
    ending = std::move(validation);
  }
  const ModelOptions options = fitted.model ? fitted.model->options() : ModelOptions();
  KNN_AWAIT(script, python_script(experiment_of(fitted), options, std::move(ending)), 0.2, 1);
  co_return script;
}

} // namespace knn::inline analysis

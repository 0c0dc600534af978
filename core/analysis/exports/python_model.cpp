#include "analysis/exports/python_model.hpp"

#include "analysis/experiment.hpp"
#include "scene/settings.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace knn::inline analysis {
namespace {

constexpr std::string_view inverse_square =
    R"(# scikit-learn has no such weights built in. Neighbours at distance 0 share all the weight.
def weigh(d):
    return np.where(d[:, :1] == 0, d == 0, (d[:, :1] / np.where(d == 0, 1, d)) ** 2)

)";

std::string gaussian(double bandwidth) {
  return "# scikit-learn has no Gaussian weights built in. These are relative to the nearest.\n"
         "def weigh(d, bandwidth=" +
         exact_text(bandwidth) +
         "):\n"
         "    return np.exp((d[:, :1] ** 2 - d**2) / (2 * bandwidth**2))\n\n\n";
}

std::string mahalanobis(const std::string& base) {
  return "# scikit-learn does not fit the covariance itself, so this does it for each training "
         "set.\n"
         "class Mahalanobis(" +
         base +
         "):\n"
         "    def fit(self, X, y):\n"
         "        self.metric_params = {\"VI\": np.linalg.pinv(np.atleast_2d(np.cov(X.T)))}\n"
         "        return super().fit(X, y)\n\n\n";
}

/// The tree wherever it applies: brute force loses the distance between large, close values.
std::string metric_arguments(const ModelOptions& options) {
  constexpr const char* tree = R"(algorithm="kd_tree")";
  constexpr const char* brute = R"(algorithm="brute")";
  const Choice& metric =
      setting(setting_key.metric).choices[static_cast<std::size_t>(options.metric)];
  const std::string named = "metric=\"" + std::string(metric.key) + "\", ";
  switch (options.metric) {
  case Metric::euclidean:
    return tree;
  case Metric::manhattan:
  case Metric::chebyshev:
    return named + tree;
  case Metric::minkowski:
    return "p=" + exact_text(options.p) + ", " + (options.p < 1 ? brute : tree);
  default:
    return named + brute;
  }
}

/// Empty where scikit-learn decides as the playground does.
std::string missing_rule(Task task, const ModelOptions& options) {
  if (task == Task::regression) {
    return options.aggregate == Aggregate::median
               ? "scikit-learn has no median of neighbours, so this takes their mean."
               : "";
  }
  if (options.ties == Ties::first) {
    return {};
  }
  return std::string("scikit-learn gives a tied vote to the first class, not ") +
         (options.ties == Ties::nearest ? "to the nearest." : "by a coin flip.");
}

/// What is done to the features before they are measured, one indented line a step.
std::string preparation(const ModelOptions& options, PythonImports& imports) {
  std::string steps;
  if (options.impute != Impute::none) {
    imports["sklearn.impute"].insert("SimpleImputer");
    steps += std::string("    SimpleImputer(strategy=") +
             (options.impute == Impute::mean ? R"("mean")" : R"("median")") + "),\n";
  }
  if (options.scaling != Scaling::none) {
    const std::string scaler =
        options.scaling == Scaling::zscore ? "StandardScaler" : "MinMaxScaler";
    imports["sklearn.preprocessing"].insert(scaler);
    steps += "    " + scaler + "(),\n";
  }
  const std::vector<double>& weights = options.feature_weights;
  if (std::ranges::any_of(weights, [](double weight) { return weight != 1; })) {
    imports["sklearn.preprocessing"].insert("FunctionTransformer");
    const std::string list = python_list(weights, exact_text);
    const bool drops = options.metric == Metric::hamming && std::ranges::max(weights) > 0;
    steps += drops ? "    FunctionTransformer(lambda X: X[:, np.flatnonzero(" + list +
                         ")]),  # features of weight 0 are not compared\n"
                   : "    FunctionTransformer(lambda X: X * " + list + "),  # feature weights\n";
  }
  return steps;
}

/// Defines a class like `type` that applies the threshold, if there is one, and makes it `type`.
std::string with_threshold(std::string& type, const std::string& name,
                           const ModelOptions& options) {
  if (!options.has_threshold()) {
    return "";
  }
  return "# The positive class wins above the threshold, and otherwise the best of the others "
         "does.\n"
         "class " +
         name + "(" + std::exchange(type, name) +
         "):\n"
         "    def predict(self, X, positive=" +
         std::to_string(options.positive) + ", threshold=" + exact_text(options.threshold) + R"():
        shares, is_positive = self.predict_proba(X), self.classes_ == positive
        others = self.classes_[np.where(is_positive, -1, shares).argmax(axis=1)]
        return np.where(shares @ is_positive > threshold, positive, others)


)";
}

std::string pipeline(const std::string& variable, const std::string& estimator,
                     const ModelOptions& options, PythonImports& imports) {
  const std::string steps = preparation(options, imports);
  if (steps.empty()) {
    return variable + " = " + estimator + "\n";
  }
  imports["sklearn.pipeline"].insert("make_pipeline");
  return variable + " = make_pipeline(\n" + steps + "    " + estimator + ",\n)\n";
}

/// LinearRegression ignores what spreads a millionth as far as the widest feature.
bool has_narrow_feature(const FeatureMatrix& x) {
  std::vector<double> reach(x.columns());
  for (std::size_t cell = 0; cell < x.cells(); ++cell) {
    const std::size_t column = cell % x.columns();
    reach[column] = std::max(reach[column], std::abs(x(cell / x.columns(), column) - x(0, column)));
  }
  const double widest = std::ranges::max(reach);
  return std::ranges::any_of(reach, [&](double each) { return each > 0 && each < 1e-4 * widest; });
}

} // namespace

std::string python_model(Task task, const ModelOptions& options, PythonImports& imports) {
  std::string type = task == Task::classification ? "KNeighborsClassifier" : "KNeighborsRegressor";
  imports["sklearn.neighbors"].insert(type);
  std::string code;
  if (options.metric == Metric::mahalanobis) {
    code += mahalanobis(type);
    type = "Mahalanobis";
  }
  code += task == Task::classification ? with_threshold(type, "Thresholded", options) : "";
  std::string arguments = "n_neighbors=" + std::to_string(options.k) + ", ";
  if (options.weights == Weights::distance) {
    arguments += R"(weights="distance", )";
  } else if (options.weights != Weights::uniform) {
    code += options.weights == Weights::gaussian ? gaussian(options.bandwidth)
                                                 : std::string(inverse_square);
    arguments += "weights=weigh, ";
  }
  if (const std::string rule = missing_rule(task, options); !rule.empty()) {
    code += "# " + rule + "\n";
  }
  const std::string estimator = type + "(" + arguments + metric_arguments(options) + ")";
  return code + pipeline("model", estimator, options, imports);
}

std::string python_rival(const TrainingSet& training, ModelOptions options,
                         PythonImports& imports) {
  options.feature_weights.clear();
  std::string type = training.is_regression() ? "LinearRegression" : "LogisticRegression";
  imports["sklearn.linear_model"].insert(type);
  if (training.is_regression()) {
    const bool narrow = options.scaling == Scaling::none && has_narrow_feature(training.x);
    return pipeline("rival", type + (narrow ? "(tol=1e-14)" : "()"), options, imports);
  }
  const std::string code = with_threshold(type, "ThresholdedRival", options);
  // The quicker solver keeps the whole Hessian.
  const std::string solver = training.x.columns() * training.class_count > 1000 ? "cg" : "cholesky";
  return code + "# The default solver stops short of the optimum.\n" +
         pipeline("rival", type + "(solver=\"newton-" + solver + "\", tol=1e-10, max_iter=1000)",
                  options, imports);
}

std::string python_folds(const Sampling& sampling, PythonImports& imports) {
  const std::string type = sampling.stratify ? "StratifiedKFold" : "KFold";
  imports["sklearn.model_selection"].insert({type, "cross_val_predict", "cross_val_score"});
  return "folds = " + type + "(" + std::to_string(sampling.folds) +
         ", shuffle=True, random_state=" + std::to_string(sampling.seed) + ")\n";
}

std::string reason_to_differ(Task task, const ModelOptions& options) {
  const std::string rule = missing_rule(task, options);
  return rule + (rule.empty() ? "" : " ") +
         "Of points tied in distance, the playground takes the earlier; scikit-learn may not.";
}

} // namespace knn::inline analysis

#include "analysis/exports/python_model.hpp"

#include "scene/settings.hpp"
#include "text/numbers.hpp"

#include <algorithm>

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

} // namespace

std::string python_model(Task task, const ModelOptions& options, PythonImports& imports) {
  std::string type = task == Task::classification ? "KNeighborsClassifier" : "KNeighborsRegressor";
  imports["sklearn.neighbors"].insert(type);
  std::string code;
  if (options.metric == Metric::mahalanobis) {
    code += mahalanobis(type);
    type = "Mahalanobis";
  }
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
  const std::string steps = preparation(options, imports);
  if (steps.empty()) {
    return code + "model = " + estimator + "\n";
  }
  imports["sklearn.pipeline"].insert("make_pipeline");
  return code + "model = make_pipeline(\n" + steps + "    " + estimator + ",\n)\n";
}

std::string reason_to_differ(Task task, const ModelOptions& options) {
  const std::string rule = missing_rule(task, options);
  return rule + (rule.empty() ? "" : " ") +
         "Of points tied in distance, the playground takes the earlier; scikit-learn may not.";
}

} // namespace knn::inline analysis

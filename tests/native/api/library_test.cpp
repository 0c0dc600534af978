#include "api/library/models.hpp"
#include "json_argument.hpp"

#include <doctest/doctest.h>

namespace knn::inline api {
namespace library {
namespace {

using nlohmann::json;
using Values = std::vector<double>;

Argument parsed(const char* text) { return given(json::parse(text)); }
json json_of(const Argument& value) { return value ? json::parse(value->shown()) : json(); }

const Argument nothing = parsed("null");
const Argument rows = parsed("[[0, 0], [1, 0], [0, 1], [5, 5], [6, 5], [5, 6]]");
const Argument labels = parsed(R"(["b", "b", "b", "a", "a", "a"])");

/// As the caller hands a recipe back.
Argument classifier(const char* options) {
  const Recipe recipe = *make_recipe(true, parsed(options));
  json values;
  for (const auto& option : recipe.options) {
    values.push_back(option.index() == 0 ? json_of(std::get<0>(option))
                                         : json(std::get<1>(option)));
  }
  return given({{"classifies", recipe.classifies}, {"options", values}});
}

Argument fitted_model(const char* options) {
  const FittedRows made = *fit(classifier(options), rows, labels);
  return given({{"id", made.id},
                {"recipe", json_of(made.recipe)},
                {"x", std::get<Row>(made.x.values)},
                {"y", std::get<Row>(made.y.values)},
                {"classes", json_of(made.classes)}});
}

template <class T> std::string refusal(const Result<T>& result) {
  return result ? "accepted" : result.error().message;
}

TEST_CASE("a refusal names the argument, the rule and the value") {
  const Argument recipe = classifier(R"({"k": 1})");
  CHECK(refusal(make_recipe(true, parsed("5"))) == "options must be an object, not 5.");
  CHECK(refusal(make_recipe(true, parsed(R"({"weights": 3})"))) ==
        "weights must be uniform, distance, inverse-square or gaussian, or a function, not 3.");
  CHECK(refusal(fit(recipe, parsed("[[1, 2], [3]]"), labels)) ==
        "X[1] must be an array of 2 numbers, one a feature, not [3].");
  CHECK(refusal(fit(recipe, parsed("[[1], [2]]"), parsed(R"(["a", 1])"))) ==
        "y[1] must be a string like the other labels, not 1.");
  CHECK(refusal(fit(classifier(R"({"k": 7})"), rows, labels)) ==
        "k must be at most the 6 training rows, not 7.");
  CHECK(refusal(fit(classifier(R"({"featureWeights": []})"), rows, labels)) ==
        "featureWeights must be 2 numbers, one for each feature, not [].");
  CHECK(refusal(predict(nothing, rows)) == "This model is not fitted yet: call fit(X, y) first.");
}

TEST_CASE("answers are positions among the sorted labels") {
  const Argument model = fitted_model(R"({"k": 3})");
  const Targets predicted = *predict(model, parsed(R"({"values": [0, 0, 6, 6], "columns": 2})"));
  CHECK(predicted.classes->shown() == R"(["a","b"])");
  CHECK(predicted.values == Values{1, 0});
  const Nearest nearest = *kneighbors(model, parsed("[[4, 5]]"), parsed(R"({"k": 2})"));
  CHECK(nearest.indices == Matrix(1, 2, {3, 5}));
  CHECK(nearest.distances == Matrix(1, 2, {1, std::sqrt(2.0)}));
  CHECK(*score(model, parsed("[[0, 0], [5, 5]]"), parsed(R"(["b", "unseen"])")) == 0.5);
}

TEST_CASE("a fit is remembered, and one that was forgotten is repeated") {
  const Argument model = fitted_model(R"({"k": 3})");
  const std::weak_ptr<const Model> first = fit_of(model)->model;
  CHECK(fit_of(model)->model == first.lock());
  for (int other = 0; other < 500; ++other) {
    fitted_model("{}");
  }
  CHECK(first.expired());
  CHECK(fit_of(model)->model->k() == 3);
  CHECK(predict(model, rows)->values == Values{1, 1, 1, 0, 0, 0});
}

TEST_CASE("validation scores a recipe beside the baseline") {
  const Argument recipe = classifier(R"({"k": 1})");
  const Argument folds = parsed(R"({"folds": 3, "stratify": true})");
  const CrossValidated result = *cross_validated(recipe, rows, labels, folds);
  CHECK(result.scores == Values{1, 1, 1});
  CHECK(result.baseline == 0.5);
  CHECK(left_out(classifier("{}"), rows, labels)->score == 0);
  CHECK(to_python(recipe, rows, labels, folds)->find("StratifiedKFold(3,") != std::string::npos);
}

TEST_CASE("a report has the classes of both lists, and NaN for a score that is undefined") {
  const ReportedClasses report = *report_classes(parsed("[10, 10, 9]"), parsed("[10, 2, 9]"));
  CHECK(report.classes->shown() == "[2,9,10]");
  CHECK(json(report.confusion).dump() == "[[0,0,0],[0,1,0],[1,0,1]]");
  CHECK(std::isnan(report_errors(parsed("[1, 1]"), parsed("[1, 2]"))->r2));
}

} // namespace
} // namespace library
} // namespace knn::inline api

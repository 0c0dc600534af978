// Reports on any predictions.
#include "bindings/common/arguments.hpp"
#include "learn/report.hpp"

namespace knn::inline bindings {
namespace {

Val scores_value(const ClassScores& figures) {
  return object_of({{"precision", Val(figures.precision)},
                    {"recall", Val(figures.recall)},
                    {"f1", Val(figures.f1)},
                    {"support", Val(figures.support)}});
}

Result<Val> report_classes(const Val& truth_list, const Val& predicted_list) {
  const Val seen = Val::array();
  KNN_TRY(truth, read_labels(truth_list, "truth", {}, seen));
  KNN_TRY(predicted, read_labels(predicted_list, "predicted", {truth.size(), "as in truth"}, seen));
  const Val classes = sort_classes(seen, {&truth, &predicted});
  const ClassReport report = class_report(truth, predicted, *list_length(classes));
  Val confusion = Val::array();
  Val per_class = Val::array();
  for (std::size_t position = 0; position < report.classes.size(); ++position) {
    confusion.set(position, array_of(report.confusion[position]));
    per_class.set(position, scores_value(report.classes[position]));
  }
  return object_of({{"classes", classes},
                    {"confusion", confusion},
                    {"perClass", per_class},
                    {"macro", scores_value(report.macro)},
                    {"weighted", scores_value(report.weighted)},
                    {"accuracy", Val(report.accuracy)}});
}

Result<Val> report_errors(const Val& truth_list, const Val& predicted_list) {
  KNN_TRY(truth, read_reals(truth_list, "truth", {}));
  KNN_TRY(predicted, read_reals(predicted_list, "predicted", {truth.size(), "as in truth"}));
  const RegressionReport report = regression_report(truth, predicted);
  return object_of({{"r2", Val(score_value(report.r_squared))},
                    {"rmse", Val(report.rmse)},
                    {"mae", Val(report.mae)},
                    {"residuals", array_of(report.residuals)}});
}

} // namespace

EMSCRIPTEN_BINDINGS(reports) {
  expose<report_classes>("classificationReport");
  expose<report_errors>("regressionReport");
}

} // namespace knn::inline bindings

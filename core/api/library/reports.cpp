// Reports on any predictions.
#include "api/library/models.hpp"

namespace knn::inline api {
namespace library {

Result<ReportedClasses> report_classes(const Argument& truth, const Argument& predicted) {
  KNN_TRY(right, read_labels(truth, "truth", {}));
  KNN_TRY(given,
          read_labels(predicted, "predicted", {right.values.size(), "as in truth"}, right.classes));
  sort_classes(given, right.values);
  const ClassReport report = class_report(right.values, given.values, *given.classes->length());
  return ReportedClasses{given.classes, report.confusion, report.classes,
                         report.macro,  report.weighted,  report.accuracy};
}

Result<ReportedErrors> report_errors(const Argument& truth, const Argument& predicted) {
  KNN_TRY(right, read_reals(truth, "truth", {}));
  KNN_TRY(given, read_reals(predicted, "predicted", {right.size(), "as in truth"}));
  RegressionReport report = regression_report(right, given);
  return ReportedErrors{or_nan(report.r_squared), report.rmse, report.mae,
                        std::move(report.residuals)};
}

} // namespace library
} // namespace knn::inline api

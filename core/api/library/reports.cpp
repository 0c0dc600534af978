// Reports on any predictions.
#include "api/library/models.hpp"
#include "base/work_meter.hpp"
#include "learn/roc.hpp"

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

Result<ReportedRoc> report_roc(const Argument& truth, const Argument& scores,
                               const Argument& options) {
  KNN_CHECK(check_record(options, "options", {"positive"}));
  KNN_TRY(labels, read_labels(truth, "truth", {}));
  KNN_TRY(values, read_reals(scores, "scores", {labels.values.size(), "as in truth"}));
  sort_classes(labels);
  KNN_TRY(positive, read_positive(options->member("positive"), labels.classes));
  const RocCurve curve = roc_curve(std::move(labels.values), std::move(values), positive).finish();
  if (!has_both_kinds(curve)) {
    return must_be("truth", "labels of at least 2 classes",
                   "only " + labels.classes->item(0)->shown());
  }
  ReportedRoc report{.auc = area_under(curve)};
  for (const RocPoint& point : without_intermediate(curve)) {
    report.fpr.push_back(share_of(point.false_positives, curve.back().false_positives));
    report.tpr.push_back(share_of(point.true_positives, curve.back().true_positives));
    report.thresholds.push_back(point.least_score);
  }
  return report;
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

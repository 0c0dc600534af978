#include "analysis/roc_assessment.hpp"

#include "analysis/experiment.hpp"
#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "learn/share_estimator.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"

namespace knn::inline analysis {
namespace {

std::vector<std::size_t> corners_of(const RocAssessment& roc) {
  constexpr double least_step = 0.004;
  std::vector<std::size_t> corners{0};
  for (std::size_t index = 1; index < roc.curve.size(); ++index) {
    const Point from = roc.rates(roc.curve[corners.back()]);
    const Point next = roc.rates(roc.curve[std::min(index + 1, roc.curve.size() - 1)]);
    if (index + 1 == roc.curve.size() || next.x + next.y - from.x - from.y > least_step) {
      corners.push_back(index);
    }
  }
  return corners;
}

} // namespace

RocKey roc_key(const Fitted& fitted, EvaluationMethod method, bool linear) {
  const ModelOptions& own = fitted.model->options();
  RocKey key{fitted.examples,
             linear
                 ? ModelOptions{.scaling = own.scaling, .seed = own.seed, .positive = own.positive}
                 : own,
             linear, method};
  key.options.threshold = ModelOptions().threshold;
  if (method == EvaluationMethod::leave_one_out || method == EvaluationMethod::cross_validation) {
    key.method = EvaluationMethod::cross_validation;
    key.folds = fitted.scene.settings.folds;
    key.stratify = fitted.scene.settings.stratify;
  }
  return key;
}

Point RocAssessment::rates(const RocPoint& point) const {
  return {share_of(point.false_positives, curve.back().false_positives),
          share_of(point.true_positives, curve.back().true_positives)};
}

Job<RocAssessment> assess_roc(Fitted fitted, RocKey key) {
  Experiment experiment = experiment_of(fitted);
  experiment.estimator = std::make_shared<ShareEstimator>(fitted.model, key.linear);
  KNN_AWAIT(shares, predictions_of(std::move(experiment), key.method), 0, 0.95);
  RocAssessment roc{shares.obstacle};
  if (!roc.obstacle.empty()) {
    co_return roc;
  }
  KNN_AWAIT(curve,
            roc_curve(std::move(shares.truth), std::move(shares.predicted), key.options.positive),
            0.95, 1);
  if (has_both_kinds(curve)) {
    roc.area = area_under(curve);
    roc.curve = std::move(curve);
    roc.corners = corners_of(roc);
  }
  co_return roc;
}

RocPoint operating_point(const Assessment& result, std::size_t positive) {
  RocPoint point;
  for (std::size_t truth = 0; truth < result.classes.confusion.size(); ++truth) {
    (truth == positive ? point.true_positives : point.false_positives) +=
        result.classes.confusion[truth][positive];
  }
  return point;
}

std::string operating_sentence(const Assessment& result, std::size_t positive) {
  const RocPoint point = operating_point(result, positive);
  const ClassScores& scores = result.classes.classes[positive];
  return tr(
      "Recall {recall} ({found} of {all} found), precision {precision} (false alarms: {alarms}).",
      fixed_text(scores.recall, 2), point.true_positives, scores.support,
      fixed_text(scores.precision, 2), point.false_positives);
}

} // namespace knn::inline analysis

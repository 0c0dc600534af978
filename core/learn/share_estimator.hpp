// Answers with the positive class's share of the vote, or its probability, in place of a class. So
// whatever validates a model also gives the scores behind its ROC curve.
#pragma once

#include "knn/model.hpp"
#include "learn/estimator.hpp"

namespace knn::inline learn {

class ShareEstimator final : public Estimator {
public:
  /// With the options of a classifier, or with `linear` those of its rival.
  ShareEstimator(std::shared_ptr<const Model> model, bool linear)
      : known_(std::move(model)), linear_(linear) {}

  Job<Predictor> fit(std::shared_ptr<const TrainingSet> training) const override;

private:
  std::shared_ptr<const Model> known_;
  bool linear_;
};

} // namespace knn::inline learn

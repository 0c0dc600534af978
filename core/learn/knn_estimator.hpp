// k-NN as an `Estimator`. Neighbours, regions and sweeps of k are its extras: they take a `Model`.
#pragma once

#include "knn/predict.hpp"
#include "learn/estimator.hpp"

#include <limits>

namespace knn::inline learn {

class KnnEstimator final : public Estimator {
public:
  /// Where a fit has fewer than k rows, all are used.
  explicit KnnEstimator(ModelOptions options, WeightFunction weight_function = {})
      : options_(std::move(options)), weight_function_(std::move(weight_function)) {}

  /// With the options of a model, whose own rows then take no time to fit. Leave-one-out gives up
  /// where it would take more than about `most_refitting` arithmetic operations.
  KnnEstimator(std::shared_ptr<const Model> model, double most_refitting)
      : options_(model->options()), known_(std::move(model)), most_refitting_(most_refitting) {}

  Job<Predictor> fit(std::shared_ptr<const TrainingSet> training) const override;
  Job<std::vector<double>> predict_left_out(std::shared_ptr<const TrainingSet> set) const override;

private:
  ModelOptions options_;
  WeightFunction weight_function_;
  std::shared_ptr<const Model> known_;
  double most_refitting_ = std::numeric_limits<double>::infinity();
};

} // namespace knn::inline learn

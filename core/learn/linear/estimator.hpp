// The linear rival as an `Estimator`.
#pragma once

#include "learn/estimator.hpp"
#include "learn/linear/model.hpp"

#include <limits>

namespace knn::inline learn {

class LinearEstimator final : public Estimator {
public:
  explicit LinearEstimator(const LinearOptions& options) : options_(options) {}

  /// With the options of a model, whose own `rows` then take no time to fit. Leave-one-out gives up
  /// where it would take more than about `most_refitting` arithmetic operations.
  LinearEstimator(std::shared_ptr<const LinearModel> model, std::shared_ptr<const TrainingSet> rows,
                  double most_refitting)
      : options_(model->options()), known_(std::move(model)), known_rows_(std::move(rows)),
        most_refitting_(most_refitting) {}

  Job<Predictor> fit(std::shared_ptr<const TrainingSet> training) const override;
  Job<std::vector<double>> predict_left_out(std::shared_ptr<const TrainingSet> set) const override;

private:
  LinearOptions options_;
  std::shared_ptr<const LinearModel> known_;
  std::shared_ptr<const TrainingSet> known_rows_;
  double most_refitting_ = std::numeric_limits<double>::infinity();
};

} // namespace knn::inline learn

// What evaluation needs of a model, whatever its kind. A kind of model is one `Estimator`.
#pragma once

#include "base/job.hpp"
#include "knn/training_set.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace knn::inline learn {

/// A fitted model: for each row of queries, the value or the class position. It must outlive its
/// jobs.
using Predictor = std::function<Job<std::vector<double>>(FeatureMatrix queries)>;

/// A model's description: all that decides its answers besides the rows. It must outlive its jobs.
class Estimator {
public:
  virtual ~Estimator() = default;

  /// Everything that is learnt, scaling included, comes from these rows alone.
  virtual Job<Predictor> fit(std::shared_ptr<const TrainingSet> training) const = 0;

  /// Each of at least 2 rows, as a fit of all the others predicts it. This fits once a row. A kind
  /// with a quicker way overrides it, and may give up and predict nothing.
  virtual Job<std::vector<double>> predict_left_out(std::shared_ptr<const TrainingSet> set) const;

protected:
  /// The same for one row.
  Job<double> refitted_prediction(std::shared_ptr<const TrainingSet> set, std::size_t row) const;
};

/// Ignores the features, and answers with `baseline_prediction`.
class BaselineEstimator final : public Estimator {
public:
  Job<Predictor> fit(std::shared_ptr<const TrainingSet> training) const override;
};

} // namespace knn::inline learn

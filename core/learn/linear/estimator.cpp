#include "learn/linear/estimator.hpp"

#include "base/await.hpp"

namespace knn::inline learn {
namespace {

Job<std::vector<double>> no_predictions() { co_return {}; }

} // namespace

Job<Predictor> LinearEstimator::fit(std::shared_ptr<const TrainingSet> training) const {
  std::shared_ptr<const LinearModel> model = known_;
  if (training != known_rows_) {
    KNN_AWAIT(fitted, fit_linear(std::move(training), options_), 0, 1);
    model = std::make_shared<const LinearModel>(std::move(fitted));
  }
  co_return [model](FeatureMatrix queries) { return predict_values(model, std::move(queries)); };
}

Job<std::vector<double>>
LinearEstimator::predict_left_out(std::shared_ptr<const TrainingSet> set) const {
  const auto rows = static_cast<double>(set->y.size());
  const auto width = static_cast<double>(set->x.columns() + 10);
  // Newton's method takes about ten steps.
  const double passes = set->is_regression() ? 2 : 5 * static_cast<double>(set->class_count - 1);
  return rows * (rows + width) * width * width * passes > most_refitting_
             ? no_predictions()
             : Estimator::predict_left_out(std::move(set));
}

} // namespace knn::inline learn

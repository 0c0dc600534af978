#include "learn/estimator.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "learn/validation.hpp"

namespace knn::inline learn {
namespace {

Job<std::vector<double>> repeated(double answer, std::size_t count) {
  co_return std::vector<double>(count, answer);
}

} // namespace

Job<std::vector<double>> Estimator::predict_left_out(std::shared_ptr<const TrainingSet> set) const {
  std::vector<double> predicted;
  for (std::size_t row = 0; row < set->y.size(); ++row) {
    const double done = share_of(row, set->y.size());
    KNN_AWAIT(value, refitted_prediction(set, row), done, done);
    predicted.push_back(value);
  }
  co_return predicted;
}

Job<double> Estimator::refitted_prediction(std::shared_ptr<const TrainingSet> set,
                                           std::size_t row) const {
  Split split{.test = {row}};
  for (std::size_t other = 0; other < set->y.size(); ++other) {
    if (other != row) {
      split.train.push_back(other);
    }
  }
  KNN_AWAIT(rows, hold_out(set, std::move(split)), 0, 0);
  KNN_AWAIT(predictor, fit(rows.seen), 0, 0);
  // Small fits never pause, but thousands of them add up.
  co_yield 0;
  KNN_AWAIT(values, predictor(std::move(rows.held.x)), 0, 1);
  co_return values.front();
}

Job<Predictor> BaselineEstimator::fit(std::shared_ptr<const TrainingSet> training) const {
  const double answer = baseline_prediction(training->y, training->class_count);
  co_return [answer](const FeatureMatrix& queries) { return repeated(answer, queries.rows()); };
}

} // namespace knn::inline learn

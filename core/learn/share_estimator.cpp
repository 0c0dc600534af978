#include "learn/share_estimator.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/predict.hpp"
#include "learn/linear/model.hpp"

#include <numeric>

namespace knn::inline learn {
namespace {

Job<std::vector<double>> vote_shares(std::shared_ptr<const Model> model, FeatureMatrix queries) {
  // In batches, since the neighbours of all queries at a large k would not fit.
  const std::size_t batch = std::max<std::size_t>(1'000'000 / (model->k() + model->features()), 1);
  Voter voter(model->training(), model->options());
  std::vector<double> shares;
  WorkMeter meter;
  while (shares.size() < queries.rows()) {
    std::vector<std::size_t> rows(std::min(batch, queries.rows() - shares.size()));
    std::iota(rows.begin(), rows.end(), shares.size());
    const double done = share_of(rows.back() + 1, queries.rows());
    KNN_AWAIT(found, find_neighbours(model, take(queries, rows), model->k()),
              share_of(rows.front(), queries.rows()), done);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      // Only a tied winner depends on the query.
      voter.decide(found.of(i), {});
      shares.push_back(voter.shares()[model->options().positive]);
      if (meter.due_after(10 * (found.k + model->class_count()))) {
        co_yield done;
      }
    }
  }
  co_return shares;
}

Job<std::vector<double>> probabilities(std::shared_ptr<const LinearModel> model,
                                       FeatureMatrix queries) {
  std::vector<double> shares(queries.rows());
  WorkMeter meter;
  for (std::size_t row = 0; row < shares.size(); ++row) {
    shares[row] = model->probabilities(queries.row(row))[model->options().positive];
    if (meter.due_after(2 * model->coefficients().slopes.values().size() + 200)) {
      co_yield share_of(row, shares.size());
    }
  }
  co_return shares;
}

} // namespace

Job<Predictor> ShareEstimator::fit(std::shared_ptr<const TrainingSet> training) const {
  if (linear_) {
    KNN_AWAIT(line, fit_linear(std::move(training), rival_options(known_->options())), 0, 1);
    co_return [model = std::make_shared<const LinearModel>(std::move(line))](
                  FeatureMatrix queries) { return probabilities(model, std::move(queries)); };
  }
  KNN_AWAIT(fitted, fit_model(std::move(training), known_->options(), known_), 0, 1);
  co_return [model = std::make_shared<const Model>(std::move(fitted))](FeatureMatrix queries) {
    return vote_shares(model, std::move(queries));
  };
}

} // namespace knn::inline learn

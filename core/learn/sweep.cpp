#include "learn/sweep.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/search.hpp"
#include "learn/validation.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline learn {
namespace {

/// Equal counts of right answers can give means some 1e-16 apart, by the order of the folds.
/// Unequal means over f folds of m or m + 1 rows are at least 1 / (f m (m + 1)) apart, which is
/// above this for up to a million rows.
constexpr double tie_tolerance = 1e-12;

/// The ks whose loss is the least, to within `tie_tolerance` of it or of `unit`.
template <class Loss>
std::vector<std::size_t> ks_of_least(std::span<const MeanPerformance> sweep, double unit,
                                     Loss loss) {
  const double least = loss(std::ranges::min(sweep, {}, loss));
  std::vector<std::size_t> ks;
  for (std::size_t k = 1; k <= sweep.size(); ++k) {
    if (!(loss(sweep[k - 1]) > least + tie_tolerance * std::max(unit, std::abs(least)))) {
      ks.push_back(k);
    }
  }
  return ks;
}

} // namespace

Job<std::vector<Performance>> sweep_rows(std::shared_ptr<const Model> model,
                                         std::shared_ptr<const TrainingSet> rows, std::size_t max_k,
                                         WeightFunction weight_function, Scoring scoring) {
  max_k = std::min(max_k, model->rows());
  const Scorer scorer(rows->y, model->class_count());
  Voter voter(model->training(), model->options(), std::move(weight_function));
  Search search(*model);
  while (!search.is_ready_for(rows->x)) {
    co_yield 0;
  }
  std::vector<double> predicted(max_k);
  std::vector<double> losses(max_k);
  std::vector<ClassTally> tallies(scoring == Scoring::usual ? 0 : max_k,
                                  ClassTally(model->class_count()));
  for (std::size_t turn = 0; turn < rows->y.size(); ++turn) {
    const std::size_t row = search.turn(turn);
    const auto query = rows->x.row(row);
    voter.decide_each_prefix(search.nearest_in_turn(rows->x, turn, max_k), query, predicted);
    for (std::size_t index = 0; index < max_k; ++index) {
      losses[index] += scorer.loss(rows->y[row], predicted[index]);
    }
    for (std::size_t index = 0; index < tallies.size(); ++index) {
      tallies[index].add(rows->y[row], predicted[index]);
    }
    if (search.pause_due()) {
      co_yield share_of(turn, rows->y.size());
    }
  }
  std::vector<Performance> performances(max_k);
  std::ranges::transform(losses, performances.begin(),
                         [&](double loss) { return scorer.performance(loss); });
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    performances[index].score = tallies[index].score(scoring, model->options().positive);
  }
  co_return performances;
}

std::size_t largest_k(const Folds& folds) {
  std::vector<std::size_t> sizes(folds.count);
  for (const std::size_t fold : folds.of_row) {
    ++sizes[fold];
  }
  return folds.of_row.size() - std::ranges::max(sizes);
}

Job<std::vector<MeanPerformance>> sweep_splits(std::shared_ptr<const TrainingSet> set,
                                               ModelOptions options, SplitSeries splits,
                                               std::size_t max_k, WeightFunction weight_function,
                                               Scoring scoring) {
  std::vector<std::vector<Performance>> by_k(max_k);
  for (std::size_t turn = 0; turn < splits.count; ++turn) {
    const double done = share_of(turn, splits.count);
    // Small folds never pause, but a hundred of them add up.
    co_yield done;
    KNN_AWAIT(holdout, hold_out(set, splits.split(turn)), done, done);
    KNN_AWAIT(fitted, fit_model(holdout.seen, options), done, done);
    const auto model = std::make_shared<const Model>(std::move(fitted));
    const auto held = std::make_shared<const TrainingSet>(std::move(holdout.held));
    KNN_AWAIT(performances, sweep_rows(model, held, max_k, weight_function, scoring), done,
              share_of(turn + 1, splits.count));
    for (std::size_t index = 0; index < max_k; ++index) {
      by_k[index].push_back(performances[index]);
    }
  }
  std::vector<MeanPerformance> means(max_k);
  std::ranges::transform(by_k, means.begin(), mean_performance);
  co_return means;
}

Job<std::vector<MeanPerformance>> sweep_folds(std::shared_ptr<const TrainingSet> set,
                                              ModelOptions options, Folds folds, std::size_t max_k,
                                              WeightFunction weight_function, Scoring scoring) {
  max_k = std::min(max_k, largest_k(folds));
  const SplitSeries splits{folds.count, [folds](std::size_t fold) { return folds.split(fold); }};
  return sweep_splits(std::move(set), std::move(options), splits, max_k, std::move(weight_function),
                      scoring);
}

std::size_t one_standard_error_k(std::span<const MeanPerformance> sweep, std::size_t folds,
                                 bool by_error) {
  const auto loss = [&](const Performance& of) { return by_error ? of.error : -*of.score; };
  const MeanPerformance& best =
      sweep[(by_error ? least_error_ks(sweep) : best_ks(sweep)).front() - 1];
  const double limit = loss(best.mean) + standard_error(std::abs(loss(best.deviation)), folds);
  std::size_t k = sweep.size();
  while (loss(sweep[k - 1].mean) >
         limit + tie_tolerance * std::max(by_error ? 0.0 : 1.0, std::abs(limit))) {
    --k;
  }
  return k;
}

double standard_error(double deviation, std::size_t folds) {
  return deviation / std::sqrt(static_cast<double>(folds - 1));
}

std::vector<std::size_t> least_error_ks(std::span<const MeanPerformance> sweep) {
  return ks_of_least(sweep, 0, [](const MeanPerformance& at) { return at.mean.error; });
}

std::vector<std::size_t> best_ks(std::span<const MeanPerformance> sweep) {
  if (!sweep.front().mean.score) {
    return least_error_ks(sweep);
  }
  return ks_of_least(sweep, 1, [](const MeanPerformance& at) { return -*at.mean.score; });
}

} // namespace knn::inline learn

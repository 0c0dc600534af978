// Leaving a row out changes the scaling and the covariance. Fitting again for every row takes
// quadratic time, so that is done only where nothing cheaper gives the same neighbours.
#include "learn/knn_estimator.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"
#include "knn/search.hpp"
#include "knn/whole_vote.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace knn::inline learn {
namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

enum class Route : std::uint8_t {
  search,  ///< distances are as with the row in, so the search just passes over it
  rescale, ///< each z-scored feature is stretched a little
  refit,
};

struct Spread {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
  std::size_t at_low = 0;
  std::size_t at_high = 0;
  double mean = 0;
  /// About the mean.
  double squares = 0;

  void add(double value, double count) {
    at_low = value < low ? 1 : at_low + (value == low ? 1 : 0);
    at_high = value > high ? 1 : at_high + (value == high ? 1 : 0);
    low = std::min(low, value);
    high = std::max(high, value);
    const double step = value - mean;
    mean += step / count;
    squares += step * (value - mean);
  }

  bool is_only_extreme(double value) const {
    return (value == low && at_low == 1) || (value == high && at_high == 1);
  }

  double squares_without(double value, double rows) const {
    return squares - (value - mean) * (value - mean) * rows / (rows - 1);
  }

  /// Whether subtracting would cancel too many digits, or the scaler might call the rest constant.
  bool needs_refit_without(double value, double rows) const {
    const double rounding = 32 * epsilon * std::abs(mean);
    return low < high &&
           (squares_without(value, rows) < squares / 2 || std::sqrt(squares / rows) <= rounding);
  }
};

bool always_refits(const ModelOptions& options) {
  return options.metric == Metric::mahalanobis ||
         (options.metric == Metric::cosine && options.scaling == Scaling::zscore);
}

Route route_for(const Model& model, std::span<const Spread> spreads, Row row) {
  const ModelOptions& options = model.options();
  if (always_refits(options)) {
    return Route::refit;
  }
  if (options.scaling == Scaling::none || options.metric == Metric::hamming) {
    return Route::search;
  }
  const bool zscore = options.scaling == Scaling::zscore;
  const auto rows = static_cast<double>(model.rows());
  for (std::size_t feature = 0; feature < row.size(); ++feature) {
    if (zscore ? spreads[feature].needs_refit_without(row[feature], rows)
               : spreads[feature].is_only_extreme(row[feature])) {
      return Route::refit;
    }
  }
  return zscore ? Route::rescale : Route::search;
}

/// Ranks the few rows that can be neighbours of a row once the z-scores are fitted without it.
///
/// Subtracting the row from the spreads gives the new scales at once, but only to within rounding.
/// Rounding is what orders rows that tie on paper, so a close call needs the scaler fitted again.
class Rescaler {
public:
  Rescaler(const Model& model, std::span<const Spread> spreads, bool weighs_by_function)
      : model_(model), spreads_(spreads), k_(std::min(model.k(), model.rows() - 1)),
        weighs_by_function_(weighs_by_function), voter_(model.training(), model.options()) {
    // A running variance of n values is off by up to n * epsilon * |mean| / deviation of itself
    // (Chan, Golub and LeVeque 1983). Taking a row out doubles that at most, and two distances that
    // are compared can each be off in both the old space and the new.
    const auto rows = static_cast<double>(model.rows());
    for (const Spread& spread : spreads) {
      if (spread.squares > 0) {
        const double condition = std::abs(spread.mean) / std::sqrt(spread.squares / rows);
        tolerance_ = std::max(tolerance_, 8 * rows * epsilon * condition);
      }
    }
  }

  /// If the features' stretches lie between a and b, every Minkowski distance grows by between a
  /// and b. So the new neighbours are within b / a of the old k-th distance.
  std::span<const Neighbour> estimate(Search& search, std::size_t row) {
    query_ = model_.training().x.row(row);
    const auto rows = static_cast<double>(model_.rows());
    const auto point = model_.point(row);
    std::vector<Stretch> stretches;
    double least_left = 1;
    noise_ = 0;
    for (std::size_t feature = 0; feature < query_.size(); ++feature) {
      stretches.push_back({query_[feature], 1, model_.space().stretch(feature).weight});
      if (const Spread& spread = spreads_[feature]; spread.squares > 0) {
        const double left = spread.squares_without(query_[feature], rows);
        stretches.back().scale = std::sqrt(left / (rows - 1));
        least_left = std::min(least_left, left / spread.squares);
      }
      // A z-score takes three roundings of its own size, however small the gap between two is.
      noise_ += 16 * epsilon * std::abs(point[feature]);
    }
    find_candidates(search, row, 1 / std::sqrt(least_left));
    return rank(Space(model_.space().metric(), std::move(stretches)));
  }

  /// The k nearest of the candidates, as a search of that space would give them.
  std::span<const Neighbour> rank(const Space& space) {
    const std::vector<double> origin = space.point_of(query_);
    std::vector<double> point(origin.size());
    for (Neighbour& candidate : candidates_) {
      space.embed_row(model_.training().x.row(candidate.row), point);
      candidate.distance = space.measure(origin, point);
    }
    std::sort(candidates_.begin(), candidates_.end());
    for (Neighbour& candidate : candidates_) {
      candidate.distance = space.distance(candidate.distance);
    }
    return std::span(candidates_).first(k_);
  }

  /// Whether rounding could change what was predicted from the estimate, with these weights.
  bool is_close_call(const Prediction& prediction, Row weights) {
    const ModelOptions& options = model_.options();
    const bool ranks_count =
        weighs_by_function_ || (prediction.tied && options.ties == Ties::nearest);
    for (std::size_t begin = 0, end = 1; begin < k_; begin = end++) {
      while (end < candidates_.size() &&
             candidates_[end].distance <= widened(candidates_[end - 1].distance)) {
        ++end;
      }
      if ((end > k_ || ranks_count) &&
          !are_interchangeable(std::span(candidates_).subspan(begin, end - begin))) {
        return true;
      }
    }
    const bool is_mean = model_.training().is_regression() && options.aggregate == Aggregate::mean;
    const bool weighs = weighs_by_function_ || options.weights != Weights::uniform;
    return weighs && !is_mean && candidates_[k_ - 1].distance > 0 &&
           (tips(prediction.value, weights, 1) || tips(prediction.value, weights, -1));
  }

  std::size_t candidate_count() const { return candidates_.size(); }

private:
  double widened(double distance) const { return distance * (1 + tolerance_) + noise_; }

  void find_candidates(Search& search, std::size_t row, double slack) {
    for (std::size_t count = k_ + 4;; count *= 3) {
      const auto found = search.nearest(query_, count, row);
      const double last = found[k_ - 1].distance;
      const double reach = widened(last) * slack;
      if (found.size() < count || found.back().distance > reach || last == 0) {
        candidates_.assign(found.begin(),
                           std::ranges::upper_bound(found, reach, {}, &Neighbour::distance));
        return;
      }
    }
  }

  /// Rows at one point keep their order under any scaling. With one target it does not matter.
  bool are_interchangeable(std::span<const Neighbour> tied) const {
    const std::size_t first = tied.front().row;
    const auto shares_target = [&](const Neighbour& other) {
      return model_.training().y[other.row] == model_.training().y[first];
    };
    const auto shares_point = [&](const Neighbour& other) {
      return std::ranges::equal(model_.point(other.row), model_.point(first));
    };
    return std::ranges::all_of(tied, shares_target) || std::ranges::all_of(tied, shares_point);
  }

  /// Whether a vote or a median changes when the targets to one side of it gain a little weight.
  bool tips(double predicted, Row weights, double side) {
    std::vector<double> nudged(weights.begin(), weights.end());
    for (std::size_t i = 0; i < k_; ++i) {
      const double target = model_.training().y[candidates_[i].row];
      nudged[i] *= side * (target - predicted) > 0 ? 1 + 4 * tolerance_ : 1;
    }
    return voter_.decide(std::span(candidates_).first(k_), query_, nudged).value != predicted;
  }

  const Model& model_;
  std::span<const Spread> spreads_;
  std::size_t k_;
  bool weighs_by_function_;
  Voter voter_;
  /// The relative and the absolute error of an estimated distance. The least tolerance is far above
  /// any rounding, yet rows of continuous data seldom come that close.
  double tolerance_ = 1e-6;
  double noise_ = 0;
  RowValues query_{Row()};
  std::vector<Neighbour> candidates_;
};

Job<std::vector<Spread>> spreads_of(std::shared_ptr<const TrainingSet> set) {
  std::vector<Spread> spreads(set->x.columns());
  WorkMeter meter;
  for (std::size_t count = 1; count <= set->x.rows(); ++count) {
    for (std::size_t feature = 0; feature < spreads.size(); ++feature) {
      spreads[feature].add(set->x(count - 1, feature), static_cast<double>(count));
    }
    if (meter.due_after(10 * spreads.size())) {
      co_yield 0;
    }
  }
  co_return spreads;
}

/// In arithmetic operations, roughly.
double cost_of_refitting_all(const Model& model) {
  const auto rows = static_cast<double>(model.rows());
  const auto features = static_cast<double>(model.features());
  const double whitening = (rows + 20 * features) * features * features;
  return rows *
         (10 * rows * features + (model.options().metric == Metric::mahalanobis ? whitening : 0));
}

} // namespace

Job<Predictor> KnnEstimator::fit(std::shared_ptr<const TrainingSet> training) const {
  KNN_AWAIT(fitted, fit_model(std::move(training), options_, known_), 0, 1);
  const auto model = std::make_shared<const Model>(std::move(fitted));
  co_return [model, weigh = weight_function_](FeatureMatrix queries) {
    return predict_values(model, std::move(queries), weigh);
  };
}

Job<std::vector<double>>
KnnEstimator::predict_left_out(std::shared_ptr<const TrainingSet> set) const {
  KNN_AWAIT(model, fit_model(set, options_, known_), 0, 0);
  if (WholeVote::suits(model, weight_function_, 1) && !set->gaps) {
    KNN_AWAIT(voted, whole_votes_left_out(&model), 0, 0);
    if (!voted.empty()) {
      co_return voted;
    }
  }
  if ((always_refits(options_) || set->gaps) && cost_of_refitting_all(model) > most_refitting_) {
    co_return std::vector<double>();
  }
  if (set->gaps) { // the row that is left out has a part in the fills
    KNN_AWAIT(refitted, Estimator::predict_left_out(set), 0, 1);
    co_return refitted;
  }
  std::vector<Spread> spreads;
  if (options_.scaling != Scaling::none) {
    KNN_AWAIT(all, spreads_of(set), 0, 0);
    spreads = std::move(all);
  }

  Search search(model);
  while (!search.is_ready_for(set->x)) {
    co_yield 0;
  }
  Voter voter(*set, model.options(), weight_function_);
  Rescaler rescaler(model, spreads, weight_function_ != nullptr);
  double refitting = 0;
  WorkMeter meter;
  std::vector<double> predicted(model.rows());
  for (std::size_t turn = 0; turn < model.rows(); ++turn) {
    const std::size_t row = search.turn(turn);
    const auto query = set->x.row(row);
    const double done = share_of(turn, model.rows());
    const Route route = route_for(model, spreads, query);
    if (route == Route::refit) {
      KNN_AWAIT(value, refitted_prediction(set, row), done, done);
      predicted[row] = value;
    } else if (route == Route::rescale) {
      Prediction prediction = voter.decide(rescaler.estimate(search, row), query);
      meter.spend(2'000 + 10 * rescaler.candidate_count() * model.features());
      if (rescaler.is_close_call(prediction, voter.weights())) {
        // Gives up early, once the rows so far have used more than their part.
        refitting += static_cast<double>(set->x.cells());
        if (refitting > most_refitting_ * (0.05 + done)) {
          co_return std::vector<double>();
        }
        KNN_AWAIT(space, fit_space(set, model.options(), row), done, done);
        prediction = voter.decide(rescaler.rank(space), query);
        meter.spend(3 * set->x.cells());
      }
      predicted[row] = prediction.value;
    } else {
      predicted[row] = voter.decide(search.nearest(query, model.k(), row), query).value;
    }
    if (search.pause_due() || meter.due()) {
      co_yield done;
    }
  }
  co_return predicted;
}

} // namespace knn::inline learn

#include "knn/whole_vote.hpp"

#include "base/work_meter.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline neighbours {
namespace {

/// From the sums before and after each row. Taking it off the total would lose the rest to a huge
/// one.
std::vector<double> means_left_out(const std::vector<double>& y) {
  std::vector<double> means(y.size());
  std::exclusive_scan(y.begin(), y.end(), means.begin(), 0.0);
  double after = 0;
  for (std::size_t row = y.size(); row-- > 0; after += y[row]) {
    means[row] = (means[row] + after) / static_cast<double>(y.size() - 1);
  }
  return means;
}

/// Targets beyond these leave the same median behind them.
std::pair<double, double> around_median(std::vector<double> y) {
  const auto middle = y.begin() + static_cast<std::ptrdiff_t>(y.size() / 2);
  std::nth_element(y.begin(), middle, y.end());
  return {*std::max_element(y.begin(), middle), *std::min_element(middle + 1, y.end())};
}

} // namespace

bool WholeVote::suits(const Model& model, const WeightFunction& weight_function,
                      std::size_t left_out) {
  // A search of fewer rows takes no time to speak of.
  constexpr std::size_t least_rows = 256;
  return model.k() + left_out >= model.rows() && model.rows() >= least_rows &&
         model.options().weights == Weights::uniform && !weight_function;
}

WholeVote::WholeVote(const Model& model, std::optional<std::size_t> excluded)
    : model_(model), voter_(model.training(), model.options()) {
  std::vector<Neighbour> all;
  all.reserve(model.rows());
  for (std::size_t row = 0; row < model.rows(); ++row) {
    if (row != excluded) {
      all.push_back({0, row});
    }
  }
  usual_ = voter_.decide(all, {});
}

bool WholeVote::needs_search() const {
  return usual_.tied && model_.options().ties == Ties::nearest;
}

Prediction WholeVote::decide(Row query, Search& search) {
  if (!needs_search()) {
    return usual_.tied ? voter_.break_tie_again({}, query) : usual_;
  }
  for (std::size_t k = 1;; k *= 4) {
    const std::span<const Neighbour> nearest = search.nearest(query, k);
    const Prediction prediction = voter_.break_tie_again(nearest, query);
    const auto label = [&](const Neighbour& each) { return model_.training().y[each.row]; };
    if (std::ranges::find(nearest, prediction.value, label) != nearest.end()) {
      return prediction;
    }
  }
}

Job<std::vector<double>> whole_votes_left_out(const Model* model) {
  const TrainingSet& training = model->training();
  if (training.is_regression() && model->options().aggregate == Aggregate::mean) {
    const auto [low, high] = std::ranges::minmax(training.y);
    co_return low == high ? training.y : means_left_out(training.y);
  }
  // Rows of one class, or on one side of the median, leave the same vote behind.
  const auto [low, high] = training.is_regression()
                               ? around_median(training.y)
                               : std::pair<double, double>(0, training.class_count);
  const auto kind_of = [&](std::size_t row) { return std::clamp(training.y[row], low, high); };
  std::vector<double> predicted(model->rows());
  std::vector<double> kinds_done;
  Search search(*model);
  WorkMeter meter;
  for (std::size_t first = 0; first < model->rows(); ++first) {
    if (std::ranges::find(kinds_done, kind_of(first)) != kinds_done.end()) {
      continue;
    }
    kinds_done.push_back(kind_of(first));
    WholeVote vote(*model, first);
    if (vote.needs_search()) {
      co_return std::vector<double>();
    }
    for (std::size_t row = first; row < model->rows(); ++row) {
      const bool is_alike = kind_of(row) == kinds_done.back();
      if (is_alike) {
        predicted[row] = vote.decide(training.x.row(row), search).value;
      }
      if (meter.due_after(is_alike ? 20 + 2 * model->features() : 20)) {
        co_yield share_of(first, model->rows());
      }
    }
  }
  co_return predicted;
}

} // namespace knn::inline neighbours

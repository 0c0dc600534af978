#include "knn/vote.hpp"

#include "base/random.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace knn::inline neighbours {
namespace {

/// Relative to the nearest where a square could leave the range of doubles.
double inverse_weight(double distance, double nearest, bool squared) {
  const bool extreme = nearest < 1e-100 || nearest > 1e100;
  if (!extreme) {
    return 1 / (squared ? distance * distance : distance);
  }
  const double ratio = distance == nearest ? 1 : nearest / distance;
  return squared ? ratio * ratio : ratio;
}

/// Relative to the nearest beyond 20 bandwidths, where exp(-200) is on its way to underflow.
double gaussian_weight(double distance, double nearest, double bandwidth) {
  const double reference = nearest > 20 * bandwidth ? nearest : 0;
  if (distance == reference) {
    return 1;
  }
  return std::exp(-((distance - reference) / bandwidth) * ((distance + reference) / bandwidth) / 2);
}

std::uint64_t coin_for(Row query, std::uint32_t seed) {
  std::uint64_t bits = scramble(seed);
  for (const double value : query) {
    // Adding 0 turns -0 into 0.
    bits = scramble(bits ^ std::bit_cast<std::uint64_t>(value + 0.0));
  }
  return bits;
}

/// Equal values average to exactly that value, which a sum and a division would miss.
class WeightedMean {
public:
  explicit WeightedMean(double first) : first_(first) {}
  void add(double value, double weight) {
    sum_ += weight * value;
    total_ += weight;
    all_equal_ = all_equal_ && (value == first_ || weight == 0);
  }
  double value() const { return all_equal_ ? first_ : sum_ / total_; }

private:
  double first_;
  double sum_ = 0;
  double total_ = 0;
  bool all_equal_ = true;
};

} // namespace

Voter::Voter(const TrainingSet& training, const ModelOptions& options,
             WeightFunction weight_function)
    : training_(&training), weighting_(options.weights),
      weight_function_(std::move(weight_function)), bandwidth_(options.bandwidth),
      ties_(options.ties), aggregate_(options.aggregate), seed_(options.seed),
      has_threshold_(options.has_threshold() && training.class_count > 1),
      threshold_(options.threshold), positive_(options.positive), votes_(training.class_count),
      voted_(training.class_count + 1) {}

Prediction Voter::decide(std::span<const Neighbour> neighbours, Row query) {
  weigh(neighbours);
  const std::optional<double> mean = mean_of_all(neighbours.size());
  return mean ? Prediction{.value = *mean} : conclude(neighbours, query);
}

/// Where all rows weigh alike, they are added in their own order, so that every query gets the very
/// same answer.
std::optional<double> Voter::mean_of_all(std::size_t neighbours) const {
  const std::vector<double>& y = training_->y;
  if (neighbours < y.size() || !training_->is_regression() || aggregate_ != Aggregate::mean ||
      weighting_ != Weights::uniform || weight_function_) {
    return std::nullopt;
  }
  WeightedMean mean(y.front());
  for (const double value : y) {
    mean.add(value, 1);
  }
  return mean.value();
}

Prediction Voter::break_tie_again(std::span<const Neighbour> nearest, Row query) {
  const auto voted = std::span(voted_).first(voted_count_);
  auto unplaced = voted.begin();
  for (const Neighbour& neighbour : nearest) {
    const auto label = static_cast<std::size_t>(training_->y[neighbour.row]);
    if (const auto found = std::find(unplaced, voted.end(), label); found != voted.end()) {
      std::iter_swap(unplaced++, found);
    }
  }
  return winner(query);
}

Prediction Voter::decide(std::span<const Neighbour> neighbours, Row query, Row weights) {
  assert(weights.size() == neighbours.size());
  weights_.assign(weights.begin(), weights.end());
  return conclude(neighbours, query);
}

void Voter::decide_each_prefix(std::span<const Neighbour> neighbours, Row query,
                               std::span<double> values) {
  assert(values.size() <= neighbours.size());
  if (weight_function_) {
    // A caller's weight may depend on all the distances, so each prefix is weighed afresh.
    for (std::size_t k = 1; k <= values.size(); ++k) {
      values[k - 1] = decide(neighbours.first(k), query).value;
    }
    return;
  }
  weigh(neighbours);
  clear_votes();
  WeightedMean mean(training_->y[neighbours.front().row]);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!training_->is_regression()) {
      add_vote(neighbours[i], weights_[i]);
      values[i] = has_threshold_ ? winner(query).value
                                 : static_cast<double>(leaders_ > 1 ? break_tie(query) : leader_);
    } else if (aggregate_ == Aggregate::median) {
      add_sorted(neighbours[i], weights_[i]);
      values[i] = median();
    } else {
      mean.add(training_->y[neighbours[i].row], weights_[i]);
      values[i] = mean.value();
    }
  }
  if (const std::optional<double> of_all = mean_of_all(values.size())) {
    values.back() = *of_all;
  }
}

Row Voter::shares() {
  shares_ = votes_;
  for (double& share : shares_) {
    share /= total_;
  }
  return shares_;
}

void Voter::weigh(std::span<const Neighbour> neighbours) {
  assert(!neighbours.empty());
  weights_.assign(neighbours.size(), 1);
  if (weight_function_) {
    std::ranges::transform(neighbours, weights_.begin(), &Neighbour::distance);
    weight_function_(weights_);
    return;
  }
  if (weighting_ == Weights::uniform) {
    return;
  }
  const double nearest = neighbours.front().distance;
  for (std::size_t i = 0; i < neighbours.size(); ++i) {
    const double distance = neighbours[i].distance;
    weights_[i] = weighting_ == Weights::gaussian
                      ? gaussian_weight(distance, nearest, bandwidth_)
                      : inverse_weight(distance, nearest, weighting_ == Weights::inverse_square);
  }
}

Prediction Voter::conclude(std::span<const Neighbour> neighbours, Row query) {
  const std::vector<double>& y = training_->y;
  clear_votes();
  if (!training_->is_regression()) {
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
      add_vote(neighbours[i], weights_[i]);
    }
    return winner(query);
  }
  if (aggregate_ == Aggregate::median) {
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
      if (weights_[i] > 0) {
        weighted_values_.emplace_back(y[neighbours[i].row], weights_[i]);
        total_ += weights_[i];
      }
    }
    std::ranges::sort(weighted_values_);
    return {.value = median()};
  }
  WeightedMean mean(y[neighbours.front().row]);
  for (std::size_t i = 0; i < neighbours.size(); ++i) {
    mean.add(y[neighbours[i].row], weights_[i]);
  }
  return {.value = mean.value()};
}

void Voter::clear_votes() {
  for (const std::size_t label : std::span(voted_).first(voted_count_)) {
    votes_[label] = 0;
  }
  voted_count_ = 0;
  weighted_values_.clear();
  total_ = 0;
  leaders_ = 0;
}

/// Free of branches on the votes, which no processor could predict.
void Voter::add_vote(const Neighbour& neighbour, double weight) {
  const auto label = static_cast<std::size_t>(static_cast<int>(training_->y[neighbour.row]));
  const double lead = votes_[leader_];
  const double before = votes_[label];
  const double after = before + weight;
  total_ += weight;
  if (after == before) {
    return;
  }
  voted_[voted_count_] = label;
  voted_count_ += static_cast<std::size_t>(before == 0);
  votes_[label] = after;
  const auto overtakes = static_cast<std::size_t>(after > lead);
  leaders_ = leaders_ * (1 - overtakes) + static_cast<std::size_t>(after >= lead);
  leader_ += (label - leader_) * overtakes;
}

Prediction Voter::winner(Row query) {
  if (!has_threshold_) {
    return leading(query);
  }
  const double positive_votes = votes_[positive_];
  if (positive_votes / total_ > threshold_) {
    return {static_cast<double>(positive_), positive_votes / total_};
  }
  // The others vote among themselves, after which all is put back for the next neighbour.
  const std::pair of_all(leader_, leaders_);
  votes_[positive_] = 0;
  leader_ = positive_ == 0 ? 1 : 0;
  const auto voted = std::span(voted_).first(voted_count_);
  for (const std::size_t label : voted) {
    leader_ = votes_[label] > votes_[leader_] ? label : leader_;
  }
  leaders_ = std::ranges::count_if(
      voted, [&](std::size_t label) { return votes_[label] == votes_[leader_]; });
  const Prediction best = leading(query);
  votes_[positive_] = positive_votes;
  std::tie(leader_, leaders_) = of_all;
  return best;
}

Prediction Voter::leading(Row query) const {
  const std::size_t label = leaders_ > 1 ? break_tie(query) : leader_;
  return {static_cast<double>(label), votes_[label] / total_, leaders_ > 1};
}

std::size_t Voter::break_tie(Row query) const {
  const auto leads = [&](std::size_t label) { return votes_[label] == votes_[leader_]; };
  if (ties_ == Ties::nearest) {
    return *std::ranges::find_if(voted_, leads);
  }
  std::size_t skip = ties_ == Ties::random ? coin_for(query, seed_) % leaders_ : 0;
  std::size_t label = 0;
  while (!leads(label) || skip-- > 0) {
    ++label;
  }
  return label;
}

void Voter::add_sorted(const Neighbour& neighbour, double weight) {
  if (weight > 0) {
    const std::pair entry(training_->y[neighbour.row], weight);
    weighted_values_.insert(std::ranges::upper_bound(weighted_values_, entry), entry);
    total_ += weight;
  }
}

double Voter::median() const {
  // Weights such as three thirds reach half exactly only to within rounding.
  const double rounding = 1e-12 * total_;
  double reached = 0;
  for (std::size_t i = 0; i + 1 < weighted_values_.size(); ++i) {
    const auto [value, weight] = weighted_values_[i];
    reached += weight;
    if (reached >= total_ / 2 - rounding) {
      return reached > total_ / 2 + rounding ? value : (value + weighted_values_[i + 1].first) / 2;
    }
  }
  return weighted_values_.back().first;
}

} // namespace knn::inline neighbours

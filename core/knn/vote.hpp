// From neighbours to an answer: the vote of a classifier, the average of a regressor.
#pragma once

#include "knn/options.hpp"
#include "knn/training_set.hpp"

#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace knn::inline neighbours {

struct Prediction {
  /// The number predicted, or the winner's position among the classes.
  double value = 0;
  /// The winner's share of the vote. 0 in regression.
  double share = 0;
  /// Several classes had the largest share of those that could win, so the tie rule chose.
  bool tied = false;

  bool operator==(const Prediction&) const = default;
};

/// Turns distances, nearest first, into weights in place: finite, none negative, and not all 0.
/// An empty one leaves the weights to the model's options.
using WeightFunction = std::function<void(std::span<double>)>;

/// Keep one for many queries: it reuses its buffers. `training` must outlive it. `neighbours` are
/// nearest first and at least one; pass a prefix for a smaller k, since `options.k` is not read.
/// `query` serves only the coin of `Ties::random`.
class Voter {
public:
  Voter(const TrainingSet& training, const ModelOptions& options,
        WeightFunction weight_function = {});

  Prediction decide(std::span<const Neighbour> neighbours, Row query);
  /// With the caller's weights, one a neighbour: finite, none negative, and not all 0.
  Prediction decide(std::span<const Neighbour> neighbours, Row query, Row weights);

  /// The last `decide` of a class, for another query with the same votes. Of classes that none of
  /// `nearest` has, it is unknown which is nearer.
  Prediction break_tie_again(std::span<const Neighbour> nearest, Row query);

  /// Sets `values[i]` to the value that `decide` gives for the first `i + 1` neighbours, in one
  /// pass (a median takes one for each prefix).
  void decide_each_prefix(std::span<const Neighbour> neighbours, Row query,
                          std::span<double> values);

  /// Of the last `decide`, one a neighbour: 1, 1/d, 1/d^2 or the Gaussian. Where those would
  /// overflow or vanish they are relative to the nearest; if that is at distance 0, 1 or 0.
  Row weights() const { return weights_; }
  /// Of the last `decide`, one a class, summing to 1. Empty in regression.
  Row shares();

private:
  void weigh(std::span<const Neighbour> neighbours);
  Prediction conclude(std::span<const Neighbour> neighbours, Row query);
  std::optional<double> mean_of_all(std::size_t neighbours) const;
  void clear_votes();
  void add_vote(const Neighbour& neighbour, double weight);
  Prediction winner(Row query);
  Prediction leading(Row query) const;
  std::size_t break_tie(Row query) const;
  void add_sorted(const Neighbour& neighbour, double weight);
  double median() const;

  const TrainingSet* training_;
  Weights weighting_;
  WeightFunction weight_function_;
  double bandwidth_;
  Ties ties_;
  Aggregate aggregate_;
  std::uint32_t seed_;
  bool has_threshold_;
  double threshold_;
  std::size_t positive_;

  std::vector<double> weights_;
  std::vector<double> votes_;
  /// The classes with a vote, in the order of their nearest members.
  std::vector<std::size_t> voted_;
  std::size_t voted_count_ = 0;
  double total_ = 0;
  std::size_t leader_ = 0;
  /// How many classes have as many votes as `leader_`.
  std::size_t leaders_ = 0;
  std::vector<double> shares_;
  /// For a median: targets with their weights, sorted.
  std::vector<std::pair<double, double>> weighted_values_;
};

} // namespace knn::inline neighbours

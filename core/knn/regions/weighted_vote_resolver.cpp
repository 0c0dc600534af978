// Classes by a weighted vote. A class wins only by more than the error of floats, so ties always go
// to doubles.
#include "knn/regions/majority_resolver.hpp"

namespace knn::inline neighbours {
namespace {

struct Leader {
  Floats first = {};
  Floats second = {};
  Ints label = {};

  void include(Floats weight, std::uint8_t of) {
    label = weight > first ? splat(of) : label;
    second = greater(second, lesser(first, weight));
    first = greater(first, weight);
  }
};

class WeightedVoteResolver final : public MajorityResolver {
public:
  WeightedVoteResolver(const RegionMap& map, const RowList& rows, DistanceBounds& distance_bounds,
                       LeafSearch& search)
      : MajorityResolver(map, rows, search), distance_bounds_(distance_bounds) {}

  unsigned settle(std::size_t depth, const Tile& tile, const Candidates& candidates,
                  const RowStatuses* statuses, std::span<Paint, 4> paints) override {
    if (!count_votes(depth, candidates.open, statuses)) {
      return 0;
    }
    Ints unanimous = {};
    Ints labels = {};
    for (const std::uint8_t label : classes_at(depth)) {
      unanimous |= tallies_[label].least == k_;
      labels |= (tallies_[label].least == k_) & label;
    }
    // No share is above a threshold of 1, and the class that wins instead has no vote.
    const Ints overruled = threshold_.share < 1 ? Ints{} : labels == threshold_.positive;
    labels = overruled ? splat(threshold_.fallback) : labels;
    const Floats shares = where(~overruled, splat(1.0F));
    Ints settled = unanimous;
    // Weights say little about a tile that is large enough to have so many open rows.
    const bool is_small = candidates.open.size() <= 4 * static_cast<std::size_t>(k_) + 16;
    if (!shaded_ && is_small && lane_bits(unanimous) != 15) {
      bound_classes(depth, tile, candidates, statuses);
      Ints leader = {};
      settled |= outweighs(depth, candidates, leader);
      labels = unanimous ? labels : leader;
    }
    for (unsigned lane = 0; lane < 4; ++lane) {
      paints[lane] = {static_cast<std::uint8_t>(labels[lane]), shares[lane]};
    }
    return lane_bits(settled);
  }

  unsigned paint_leaf(std::size_t depth, const Tile& leaf, const Candidates& candidates,
                      LeafPaint& paint) override {
    const auto [weights, weight_error] = search_.weigh(leaf, candidates);
    for (const std::uint8_t label : classes_at(depth)) {
      sums_[label] = {};
    }
    const std::uint8_t* const labels = labels_.data();
    const Block<Floats>* weight = weights;
    for (const RowList list : {candidates.open, candidates.sure}) {
      for (const std::uint32_t training_row : list) {
        Block<Floats>& sum = sums_[labels[training_row]];
        for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
          sum[row] += (*weight)[row];
        }
        ++weight;
      }
    }

    Block<Ints> doubtful;
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      Leader leader;
      Floats total = {};
      Floats positive = {};
      for (const std::uint8_t label : classes_at(depth)) {
        total += sums_[label][row];
        if (label == threshold_.positive) {
          positive = sums_[label][row];
        } else {
          leader.include(sums_[label][row], label);
        }
      }
      Ints certain = leader.first > leader.second * (1.0F + weight_error[row]);
      // At least the weight of the winner's rivals, or of the winner.
      Floats lighter = leader.second * static_cast<float>(classes_at(depth).size() - 1);
      if (threshold_.is_set()) {
        const Floats share = positive / total;
        certain = apply_threshold({share, share}, weight_error[row], certain, leader.label);
        leader.first = leader.label == threshold_.positive ? positive : leader.first;
        lighter = total / 2;
      }
      certain &= total < infinite_float;
      if (shaded_) {
        paint.levels[row] = leader.first / total;
        certain &= weight_error[row] * lighter <= level_tolerance * total;
      }
      paint.numbers[row] = leader.label;
      doubtful[row] = ~certain;
    }
    return cell_bits(doubtful);
  }

private:
  struct ClassWeight {
    Bounds sure;
    Floats open;
  };

  /// `winner` leads the other classes, for sure where `leads`, and is replaced where the positive
  /// class wins. `share` is that class's, give or take `error`. Returns where the winner is
  /// certain.
  Ints apply_threshold(Bounds share, Floats error, Ints leads, Ints& winner) const {
    const auto threshold = static_cast<float>(threshold_.share);
    const Ints above = share.low > threshold + error;
    winner = above ? splat(threshold_.positive) : winner;
    return above | (leads & ((share.high < threshold - error) | (share.high == 0.0F)));
  }

  /// The least and the most weight of the open rows, then of the sure ones.
  const Bounds* bound_rows(const Tile& tile, const Candidates& candidates) {
    const std::size_t count = candidates.open.size() + candidates.sure.size();
    Bounds* const bounds = bounds_.reserve(count);
    distance_bounds_.enclose(tile, candidates.open, bounds);
    distance_bounds_.enclose(tile, candidates.sure, bounds + candidates.open.size());
    const std::span values(reinterpret_cast<Floats*>(bounds), 2 * count);
    distance_bounds_.to_distances(values.data(), values.size(), values.data());
    const float tolerance = 2 * distance_bounds_.tolerance;
    Floats nearest = splat(infinite_float);
    for (Bounds& each : std::span(bounds, count)) {
      nearest = lesser(nearest, each.low * (1 - tolerance));
      each = {each.high * (1 + tolerance), each.low * (1 - tolerance)};
    }
    search_.weighting().apply(values, {nearest, nearest, nearest, nearest});
    return bounds;
  }

  void bound_classes(std::size_t depth, const Tile& tile, const Candidates& candidates,
                     const RowStatuses* statuses) {
    for (const std::uint8_t label : classes_at(depth)) {
      weights_[label] = {};
    }
    const std::uint8_t* const labels = labels_.data();
    const Bounds* row_weight = bound_rows(tile, candidates);
    Bounds any_open = {splat(1e30F), {}}; // Finite, since it may be multiplied by 0.
    for_each_status(candidates.open, statuses, [&](std::uint32_t row, SureAndOpen status) {
      const auto [low, high] = *row_weight++;
      const Ints sure = -sure_half(status);
      const Ints open = -open_half(status);
      ClassWeight& weight = weights_[labels[row]];
      weight.sure.low += where(sure, low);
      weight.sure.high += where(sure, high);
      weight.open += where(open, high);
      any_open.low = lesser(any_open.low, open ? low : any_open.low);
      any_open.high = greater(any_open.high, where(open, high));
    });
    for (const std::uint32_t row : candidates.sure) {
      Bounds& weight = weights_[labels[row]].sure;
      weight = {weight.low + row_weight->low, weight.high + row_weight->high};
      ++row_weight;
    }
    any_open_ = any_open;
  }

  /// Where the least weight of one class, `leader`, is more than the most of any other.
  Ints outweighs(std::size_t depth, const Candidates& candidates, Ints& leader) const {
    Leader least;
    Leader most;
    Bounds positive = {};
    Bounds others = {};
    Ints known = splat(-1);
    for (const std::uint8_t label : classes_at(depth)) {
      const Tally& votes = tallies_[label];
      const ClassWeight& weight = weights_[label];
      const Floats by_count =
          where(votes.most > votes.sure, to_floats(votes.most - votes.sure) * any_open_.high);
      const Floats high = weight.sure.high + lesser(weight.open, by_count);
      const Floats low = weight.sure.low + to_floats(votes.least - votes.sure) * any_open_.low;
      if (label == threshold_.positive) {
        positive = {low, high};
      } else {
        least.include(low, label);
        most.include(high, label);
        others = {others.low + low, others.high + high};
      }
      known &= high >= 0.0F; // Not NaN.
    }
    // A Gaussian's exponent is up to 80, so four roundings of it move a weight by 1.3e-5, well
    // within 1.0001. Each weight may also have been raised to the faintest.
    const std::size_t count = candidates.open.size() + candidates.sure.size();
    const float error = 1e-4F + summing_error(count);
    const float raised = static_cast<float>(count) * Weighting::faintest;
    leader = least.label;
    const Ints leads =
        (least.label == most.label) & (least.first > most.second * (1 + error) + raised);
    if (!threshold_.is_set()) {
      return known & leads;
    }
    const Bounds share = {(positive.low - raised) / (positive.low + others.high),
                          positive.high / (positive.high + greater(others.low - raised, Floats{}))};
    return known & apply_threshold(share, splat(error), leads, leader);
  }

  DistanceBounds& distance_bounds_;
  Scratch<Bounds> bounds_;
  /// The weight of a single open row.
  Bounds any_open_ = {};
  std::array<ClassWeight, max_classes> weights_ = {};
  std::array<Block<Floats>, max_classes> sums_ = {};
};

} // namespace

std::unique_ptr<TileResolver> class_resolver(const RegionMap& map, const RowList& rows,
                                             DistanceBounds& distance_bounds, LeafSearch& search) {
  if (search.weighting().is_uniform()) {
    return std::make_unique<MajorityResolver>(map, rows, search);
  }
  return std::make_unique<WeightedVoteResolver>(map, rows, distance_bounds, search);
}

} // namespace knn::inline neighbours

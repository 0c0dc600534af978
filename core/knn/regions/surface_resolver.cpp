// Kinds that are numbers: the regression surface and the nearest row.
#include "knn/regions/tile_resolver.hpp"

#include <algorithm>
#include <array>

namespace knn::inline neighbours {
namespace {

std::vector<float> target_levels(const RegionMap& map, const RowList& rows) {
  std::vector<float> levels(rows.size());
  std::ranges::transform(rows, levels.begin(), [&](std::uint32_t row) {
    return static_cast<float>(level_of(map, map.model->training().y[row]));
  });
  return levels;
}

/// Sure rows are summed once, where they become so.
class MeanResolver final : public TileResolver {
public:
  MeanResolver(const RegionMap& map, const RowList& rows, LeafSearch& search)
      : search_(search), levels_(target_levels(map, rows)),
        k_(static_cast<double>(map.model->k())) {}

  void enter(std::size_t depth, const RowList& newly_sure) override {
    double sum = depth == 0 ? 0 : sure_sums_[depth - 1];
    for (const std::uint32_t row : newly_sure) {
      sum += levels_[row];
    }
    sure_sums_[depth] = sum;
  }

  unsigned paint_leaf(std::size_t depth, const Tile& leaf, const Candidates& candidates,
                      LeafPaint& paint) override {
    search_.choose(leaf, candidates);
    const LeafSearch::Choice chosen = search_.choice();
    Block<Floats> sums = {};
    for (std::size_t i = 0; i < candidates.open.size(); ++i) {
      const Floats level = splat(levels_[candidates.open[i]]);
      for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
        sums[row] += where(chosen(i, row), level);
      }
    }
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      paint.levels[row] =
          (static_cast<float>(sure_sums_[depth]) + sums[row]) * static_cast<float>(1 / k_);
    }
    // Each of `wanted` additions rounds by 6e-8 of a sum that is at most `wanted`.
    const auto wanted = static_cast<double>(candidates.wanted);
    return 6e-8 * wanted * wanted / k_ <= level_tolerance ? 0 : 0xFFFF;
  }

private:
  LeafSearch& search_;
  std::vector<float> levels_;
  double k_;
  std::array<double, deepest + 1> sure_sums_ = {};
};

/// A weighted mean, or any median.
class WeightedAverageResolver final : public TileResolver {
public:
  WeightedAverageResolver(const RegionMap& map, const RowList& rows, LeafSearch& search)
      : search_(search), levels_(target_levels(map, rows)),
        is_median_(map.model->options().aggregate == Aggregate::median) {}

  unsigned paint_leaf(std::size_t /*depth*/, const Tile& leaf, const Candidates& candidates,
                      LeafPaint& paint) override {
    const auto [weights, weight_error] = search_.weigh(leaf, candidates);
    entries_.clear();
    for (const RowList list : {candidates.open, candidates.sure}) {
      for (const std::uint32_t row : list) {
        entries_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(levels_[row])} << 32U |
                           entries_.size());
      }
    }
    if (is_median_) {
      std::ranges::sort(entries_);
    }
    Block<Ints> doubtful;
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      const Average average = is_median_ ? median(weights, row, weight_error[row])
                                         : mean(weights, row, weight_error[row]);
      paint.levels[row] = average.level;
      doubtful[row] = ~average.certain;
    }
    return cell_bits(doubtful);
  }

private:
  struct Average {
    Floats level;
    Ints certain;
  };

  static Floats level_in(std::uint64_t entry) {
    return splat(std::bit_cast<float>(static_cast<std::uint32_t>(entry >> 32U)));
  }

  Average mean(const Block<Floats>* weights, std::size_t row, Floats weight_error) const {
    Floats sum = {};
    Floats total = {};
    Floats heaviest = {};
    Floats others = {};
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Floats weight = weights[i][row];
      sum += weight * level_in(entries_[i]);
      total += weight;
      others += lesser(heaviest, weight);
      heaviest = greater(heaviest, weight);
    }
    // An error in the weights cannot move a mean that one row dominates.
    return {sum / total,
            (weight_error * others / total + summing_error(entries_.size()) <= level_tolerance) &
                (total < infinite_float)};
  }

  Average median(const Block<Floats>* weights, std::size_t row, Floats weight_error) const {
    Floats total = {};
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      total += weights[i][row];
    }
    const Floats rounding = 2 * summing_error(entries_.size()) * total;
    Floats below = {};
    Floats lower = {};
    Floats upper = {};
    Ints certain = splat(-1);
    // The median is certain if at no step the error of the lighter side could tip the balance.
    for (const std::uint64_t entry : entries_) {
      lower = 2 * below < total ? level_in(entry) : lower;
      upper = 2 * below <= total ? level_in(entry) : upper;
      below += weights[static_cast<std::uint32_t>(entry)][row];
      const Floats lighter = lesser(below, magnitude(total - below) + rounding);
      certain &= magnitude(2 * below - total) > weight_error * lighter + rounding;
    }
    // Sums of uniform weights are exact.
    return {(lower + upper) * 0.5F, search_.weighting().is_uniform() ? splat(-1) : certain};
  }

  LeafSearch& search_;
  std::vector<float> levels_;
  bool is_median_;
  /// The bits of a level, which order as it does, above its place among the weights.
  std::vector<std::uint64_t> entries_;
};

class NearestRowResolver final : public TileResolver {
public:
  NearestRowResolver(const RowList& rows, LeafSearch& search) : rows_(rows), search_(search) {}

  unsigned paint_leaf(std::size_t /*depth*/, const Tile& leaf, const Candidates& candidates,
                      LeafPaint& paint) override {
    search_.choose(leaf, candidates);
    const LeafSearch::Choice chosen = search_.choice();
    for (std::size_t row = 0; row < Tile::leaf_size; ++row) {
      Ints nearest =
          splat(static_cast<std::int32_t>(candidates.sure.empty() ? 0 : rows_[candidates.sure[0]]));
      for (std::size_t i = 0; i < candidates.open.size(); ++i) {
        nearest |= chosen(i, row) & static_cast<std::int32_t>(rows_[candidates.open[i]]);
      }
      paint.numbers[row] = nearest;
    }
    return 0;
  }

private:
  RowList rows_;
  LeafSearch& search_;
};

} // namespace

std::unique_ptr<TileResolver> surface_resolver(const RegionMap& map, const RowList& rows,
                                               LeafSearch& search) {
  if (search.weighting().is_uniform() && map.model->options().aggregate == Aggregate::mean) {
    return std::make_unique<MeanResolver>(map, rows, search);
  }
  return std::make_unique<WeightedAverageResolver>(map, rows, search);
}

std::unique_ptr<TileResolver> nearest_row_resolver(const RowList& rows, LeafSearch& search) {
  return std::make_unique<NearestRowResolver>(rows, search);
}

} // namespace knn::inline neighbours

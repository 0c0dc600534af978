// Finds the neighbours of the sixteen cells of a leaf at once, and weighs them.
#pragma once

#include "knn/regions/distance_bounds.hpp"
#include "knn/regions/duplicate_choice.hpp"
#include "knn/regions/kth_selector.hpp"

namespace knn::inline neighbours {

/// Turns distances into weights, in floats. Only the ratios of weights at one cell mean anything.
class Weighting {
public:
  Weighting(const ModelOptions& options, const DistanceBounds& distance_bounds);

  bool is_uniform() const { return kind_ == Weights::uniform; }
  bool needs_nearest() const { return kind_ == Weights::gaussian; }

  /// In place. Value i belongs to the cells whose least distance is `nearest[i % 4]`. A Gaussian
  /// weight is never below `faintest`.
  void apply(std::span<Floats> distances, const Block<Floats>& nearest) const;

  /// The ratio of two weights is off by a factor of at most 1 plus this, when each distance is off
  /// by a relative `error`.
  Floats weight_error(Floats error, Floats nearest) const;

  static constexpr float faintest = 0x1p-80F;

private:
  Weights kind_;
  /// The Gaussian is 2 to the power of this times the squared distance.
  float decay_;
};

class LeafSearch {
public:
  /// All must outlive it.
  LeafSearch(const ModelOptions& options, DistanceBounds& distance_bounds, const WalkedRows& rows,
             ExactCells& exact)
      : weighting_(options, distance_bounds), distance_bounds_(distance_bounds), exact_(exact),
        has_duplicates_(rows.has_duplicates), in_doubles_(rows, exact) {}

  /// Whether the rows are so many duplicates of so few that only doubles are worth trying.
  bool are_mostly_duplicates(const RowList& open) {
    return has_duplicates_ && in_doubles_.gather(open, std::min<std::size_t>(open.size() / 3, 6));
  }

  /// Chooses exactly as a search does.
  void choose(const Tile& leaf, const Candidates& candidates);

  /// After `choose`: where open row i is a neighbour, in one row of cells.
  struct Choice {
    const Block<Floats>* keys;
    Block<Floats> cutoff;
    Ints operator()(std::size_t i, std::size_t row) const { return keys[i][row] <= cutoff[row]; }
  };
  Choice choice() const { return {keys_.data(), cutoff_}; }

  struct LeafWeights {
    /// The open rows, then the sure ones. 0 where a row is no neighbour.
    const Block<Floats>* weights;
    /// As `Weighting::weight_error`, for sums of these weights. NaN or infinite where nothing is
    /// known.
    Block<Floats> weight_error;
  };
  /// Chooses, then weighs.
  LeafWeights weigh(const Tile& leaf, const Candidates& candidates);

  const Weighting& weighting() const { return weighting_; }

private:
  void choose_in_doubles(const Tile& leaf, std::size_t wanted);
  void resolve(const Tile& leaf, const Candidates& candidates, std::size_t cell, float clear);

  Weighting weighting_;
  DistanceBounds& distance_bounds_;
  ExactCells& exact_;
  bool has_duplicates_;
  DuplicateChoice in_doubles_;
  KthSelector selector_;
  Scratch<Block<Floats>> keys_;
  Scratch<Block<Floats>> weights_;
  Block<Floats> cutoff_ = {};
  Scratch<std::uint32_t> close_rows_;
  Scratch<std::uint32_t> close_places_;
};

} // namespace knn::inline neighbours

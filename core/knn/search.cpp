#include "knn/search.hpp"

#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"
#include "knn/search/filter.hpp"
#include "knn/search/nearest_rows.hpp"

namespace knn::inline neighbours {

/// Depth first, nearer child first (Friedman, Bentley and Finkel 1977). Throughout, every row that
/// has been skipped is no nearer than `nearest_.cutoff()`, which only ever comes nearer.
class Search::Walk {
public:
  explicit Walk(const Model& model)
      : model_(model), points_(model.points().values().data()), point_(model.space().dimensions()) {
  }

  bool is_ready_for(std::size_t queries) const { return queries < 64 || model_.tree().grow(); }

  std::span<const Neighbour> nearest(Row query, std::size_t k, std::size_t excluded) {
    model_.space().embed_query(query, point_);
    excluded_ = excluded;
    k = std::min(k, model_.rows() - (excluded < model_.rows() ? 1 : 0));
    if (k == 0) {
      return {};
    }
    nearest_.start(k);
    meter.spend(model_.space().cost() + 8 * k * std::bit_width(k));
    tree_ = model_.tree().get();
    if (tree_ == nullptr) {
      model_.tree().grow();
      tree_ = model_.tree().get();
      meter.spend(tree_ == nullptr ? 1'000'000 : 0);
    }
    return std::visit([&](const auto& metric) { return search(metric); }, model_.space().metric());
  }

  WorkMeter meter;

private:
  template <class M> std::span<const Neighbour> search(const M& metric) {
    if (tree_ != nullptr) {
      filter_.start(*tree_, point_, metric.norm());
      descend(metric, 1);
    } else {
      for (std::size_t row = 0; row < model_.rows(); ++row) {
        offer(metric, row);
      }
    }
    return nearest_.finish(metric);
  }

  template <class M> void descend(const M& metric, std::size_t index) {
    const KdTree::Node& node = tree_->nodes[index];
    if (tree_->is_leaf(index)) {
      scan(metric, node);
      return;
    }
    const std::size_t near = 2 * index + (point_[node.split_dimension] > node.split ? 1 : 0);
    for (const std::size_t child : {near, near ^ 1U}) {
      if (nearest_.missing() > 0 || may_hold_nearer(metric, child)) {
        descend(metric, child);
      }
    }
  }

  template <class M> bool may_hold_nearer(const M& metric, std::size_t index) {
    const std::int32_t score = filter_.score_box(index);
    meter.spend(10 + tree_->pairs);
    // The integers decide, unless the box is within their rounding of the cutoff.
    if (score > filter_.limit() || score < filter_.safe()) {
      return score <= filter_.limit();
    }
    const double* low = tree_->low.row(index).data();
    const double* high = tree_->high.row(index).data();
    const double* point = point_.data();
    // x + |x| is twice the positive part of x, without a branch.
    const double measure = metric.measure(point_.size(), [=](std::size_t i) {
      const double below = low[i] - point[i];
      const double above = point[i] - high[i];
      return ((below + std::abs(below)) + (above + std::abs(above))) / 2;
    });
    // Rounding keeps order, so no row in the box measures less. At a tie the earlier row wins.
    return Neighbour{std::min(measure, M::bound_cap), tree_->nodes[index].earliest_row} <
           nearest_.cutoff();
  }

  /// While rows are missing, the best scores go first, so that the limit is tight for the rest.
  template <class M> void scan(const M& metric, const KdTree::Node& leaf) {
    const IntegerFilter::LeafScores scores = filter_.score_leaf(leaf);
    meter.spend(20 + scores.rows.size() * tree_->pairs);
    std::int32_t done = -1;
    if (const std::size_t missing = nearest_.missing();
        missing > 0 && missing < 3 * scores.rows.size()) {
      done = filter_.score_admitting(scores, missing);
      offer_scored(metric, leaf, scores, -1, done);
    }
    if (filter_.limit() > done) {
      offer_scored(metric, leaf, scores, done, filter_.limit());
    }
  }

  /// Measures in doubles the rows that score more than `above` and at most `limit`.
  template <class M>
  void offer_scored(const M& metric, const KdTree::Node& leaf,
                    const IntegerFilter::LeafScores& scores, std::int32_t above,
                    std::int32_t limit) {
    const Ints low = splat(above);
    const Ints high = splat(limit + 1);
    const Neighbour cutoff = nearest_.cutoff();
    for (std::size_t block = 0; block < scores.blocks.size(); ++block) {
      if (lane_bits(scores.blocks[block] < high) == 0) {
        continue;
      }
      unsigned passed = 0; // A bit for each row of the block.
      for (std::size_t i = 0; i < KdTree::block_vectors; ++i) {
        const Ints four = scores.rows[block * KdTree::block_vectors + i];
        passed |= lane_bits((four > low) & (four < high)) << (4 * i);
      }
      const std::uint32_t* rows = &tree_->order[leaf.begin + block * KdTree::block_rows];
      for (; passed != 0; passed &= passed - 1) {
        offer(metric, rows[std::countr_zero(passed)]);
      }
    }
    if (nearest_.cutoff() != cutoff) {
      filter_.narrow_to(metric.reach(nearest_.cutoff().distance));
    }
  }

  template <class M> void offer(const M& metric, std::size_t row) {
    if (row != excluded_) {
      const std::size_t dimensions = point_.size();
      nearest_.offer(
          {measure_between(metric, dimensions, point_.data(), points_ + row * dimensions), row});
      meter.spend(10 + M::cost * dimensions);
    }
  }

  const Model& model_;
  const double* points_;
  const KdTree* tree_ = nullptr;
  std::vector<double> point_;
  std::size_t excluded_ = 0;
  IntegerFilter filter_;
  NearestRows nearest_;
};

Search::Search(const Model& model) : walk_(std::make_unique<Walk>(model)) {}
Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

std::span<const Neighbour> Search::nearest(Row query, std::size_t k,
                                           std::optional<std::size_t> excluded) {
  return walk_->nearest(query, k, excluded.value_or(std::numeric_limits<std::size_t>::max()));
}

bool Search::is_ready_for(std::size_t queries) { return walk_->is_ready_for(queries); }

bool Search::pause_due() { return walk_->meter.due(); }

} // namespace knn::inline neighbours

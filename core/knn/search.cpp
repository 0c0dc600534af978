#include "knn/search.hpp"

#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"
#include "knn/search/filter.hpp"
#include "knn/search/nearest_rows.hpp"
#include "knn/search/row_measure.hpp"
#include "knn/search/stages.hpp"

#include <algorithm>
#include <numeric>

namespace knn::inline neighbours {

/// Depth first, nearer child first (Friedman, Bentley and Finkel 1977). Throughout, every row that
/// has been skipped is no nearer than `nearest_.cutoff()`, which only ever comes nearer.
class Search::Walk {
public:
  explicit Walk(const Model& model)
      : model_(model), points_(1, model.space().dimensions()), measure_(model.tree().points()) {}

  bool is_ready_for(std::size_t queries) const {
    return queries < worth_a_tree || model_.tree().grow();
  }

  /// Puts the queries in the order of the leaves that they fall in.
  bool is_ready_for(const FeatureMatrix& queries) {
    order.clear();
    prepared_ = 0;
    if (!is_ready_for(queries.rows())) {
      return false;
    }
    take_index();
    if (!stages_ || queries.rows() < worth_a_tree) {
      return true;
    }
    for (WorkMeter spent; leaves_.size() < queries.rows();) {
      if (spent.due_after(500 + model_.space().cost())) {
        return false;
      }
      embed(queries, leaves_.size(), 0);
      place_ = stages_->locate(points_.row(0));
      std::size_t node = 1;
      while (!tree_->is_leaf(node)) {
        node = nearer_child(node);
      }
      leaves_.push_back(node);
    }
    std::vector<std::size_t> starts(tree_->nodes.size() + 1);
    for (const std::size_t leaf : leaves_) {
      ++starts[leaf + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    order.resize(leaves_.size());
    for (std::size_t query = 0; query < leaves_.size(); ++query) {
      order[starts[leaves_[query]]++] = query;
    }
    leaves_.clear();
    points_ = Matrix(Projector::batch, points_.columns());
    return true;
  }

  std::span<const Neighbour> nearest(Row query, std::size_t k, std::size_t excluded) {
    prepared_ = 0;
    model_.space().embed_query(query, points_.row(0));
    if (index_ == nullptr) {
      grow_index();
    }
    if (stages_) {
      stages_->prepare(points_.row(0));
    }
    return nearest_to(0, k, excluded);
  }

  /// The axes would crowd the rows out of the cache, so they are fetched once for many queries.
  std::span<const Neighbour> nearest_in_turn(const FeatureMatrix& queries, std::size_t turn,
                                             std::size_t k) {
    if (order.empty()) {
      return nearest(queries.row(turn), k, no_row);
    }
    if (turn < first_prepared_ || turn >= first_prepared_ + prepared_) {
      first_prepared_ = turn;
      prepared_ = std::min(points_.rows(), order.size() - turn);
      for (std::size_t slot = 0; slot < prepared_; ++slot) {
        embed(queries, order[turn + slot], slot);
      }
      stages_->prepare(points_.values().first(prepared_ * points_.columns()));
    }
    return nearest_to(turn - first_prepared_, k, no_row);
  }

  static constexpr std::size_t no_row = std::numeric_limits<std::size_t>::max();
  WorkMeter meter;
  /// Empty where any order does.
  std::vector<std::size_t> order;

private:
  static constexpr std::size_t worth_a_tree = 64;

  void embed(const FeatureMatrix& queries, std::size_t row, std::size_t slot) {
    // Only under cosine is a query's point not that of a row, which is quicker to make from bytes.
    if (model_.space().embedding() == Embedding::unit_length) {
      model_.space().embed_query(queries.row(row), points_.row(slot));
    } else {
      model_.space().embed_rows(queries, row, points_.row(slot));
    }
  }

  std::span<const Neighbour> nearest_to(std::size_t slot, std::size_t k, std::size_t excluded) {
    excluded_ = excluded;
    k = std::min(k, model_.rows() - (excluded < model_.rows() ? 1 : 0));
    if (k == 0) {
      return {};
    }
    nearest_.start(k);
    meter.spend(model_.space().cost() + 8 * k * std::bit_width(k));
    point_ = points_.row(slot);
    place_ = stages_ ? stages_->start(slot) : point_;
    measure_.start(point_);
    return std::visit([&](const auto& metric) { return search(metric); }, model_.space().metric());
  }

  /// For a millisecond. Once a run of queries has begun, for about as long as each one's scan.
  void grow_index() {
    const std::size_t scan = model_.rows() * (10 + points_.columns()) / 2'000'000;
    std::size_t turns = ++scans_ < 8 ? 1 : std::clamp<std::size_t>(scan, 1, 10);
    while (turns-- > 0 && !model_.tree().grow()) {
      meter.spend(1'000'000);
    }
    take_index();
  }

  void take_index() {
    if (const SearchIndex* index = model_.tree().get(); index != index_) {
      if (index->projection) {
        stages_.emplace(*index);
      }
      index_ = index;
      tree_ = index->tree.nodes.empty() ? nullptr : &index->tree;
    }
  }

  std::size_t nearer_child(std::size_t index) const {
    const KdTree::Node& node = tree_->nodes[index];
    return 2 * index + (place_[node.split_dimension] > node.split ? 1 : 0);
  }

  template <class M> std::span<const Neighbour> search(const M& metric) {
    if (tree_ != nullptr) {
      meter.spend(stages_ ? index_->projection->cost() : 0);
      filter_.start(*tree_, place_, metric.norm());
      descend(metric, 1);
      if (stages_) {
        settle(metric);
        std::erase_if(deferred_, [&](Candidate each) { return each.score > stages_->limit(); });
        offer_in_order(metric, deferred_);
        deferred_.clear();
      }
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
    const std::size_t near = nearer_child(index);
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
    if (stages_) {
      return Neighbour{0, tree_->nodes[index].earliest_row} < nearest_.cutoff();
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
      pass(leaf, scores, -1, done);
      settle(metric);
    }
    if (filter_.limit() > done) {
      pass(leaf, scores, done, filter_.limit());
    }
    // The later stages are quickest on many rows at once, but at first the limit must come down.
    if (waiting_ > 0 && (!stages_ || waiting_ >= 64 || nearest_.missing() > 0)) {
      settle(metric);
    }
  }

  void pass(const KdTree::Node& leaf, const IntegerFilter::LeafScores& scores, std::int32_t above,
            std::int32_t limit) {
    if (const std::size_t room = waiting_ + 4 * scores.rows.size(); passed_.size() < room) {
      passed_.resize(room);
    }
    waiting_ = IntegerFilter::pass(leaf, scores, above, limit, &passed_[waiting_]) - passed_.data();
  }

  /// Takes the rows that have passed the tree's filter further.
  template <class M> void settle(const M& metric) {
    std::span<Candidate> candidates(passed_.data(), std::exchange(waiting_, 0));
    if (stages_) {
      meter.spend(10 * candidates.size());
      candidates = stages_->keep_near(candidates);
      // One that only just passes is seldom a neighbour, and may be out of reach by the end.
      const auto likely = stages_->limit() / 5 * 4;
      const auto doubtful = std::partition(candidates.begin(), candidates.end(),
                                           [=](Candidate each) { return each.score <= likely; });
      deferred_.insert(deferred_.end(), doubtful, candidates.end());
      offer_in_order(metric, {candidates.begin(), doubtful});
      return;
    }
    const Neighbour cutoff = nearest_.cutoff();
    for (const Candidate& candidate : candidates) {
      offer(metric, tree_->order[candidate.place]);
    }
    if (nearest_.cutoff() != cutoff) {
      narrow(metric);
    }
  }

  /// Measures those that are still within reach when their turn comes, the likeliest first.
  template <class M> void offer_in_order(const M& metric, std::span<Candidate> candidates) {
    std::ranges::sort(candidates, {}, &Candidate::score);
    constexpr std::size_t ahead = 8;
    const auto is_in_reach = [&](std::size_t i) {
      return i < candidates.size() && candidates[i].score <= stages_->limit();
    };
    for (std::size_t i = 0; is_in_reach(i); ++i) {
      for (std::size_t next = i; i % ahead == 0 && next < i + ahead && is_in_reach(next); ++next) {
        measure_.expect(tree_->order[candidates[next].place]);
      }
      const Neighbour cutoff = nearest_.cutoff();
      offer(metric, tree_->order[candidates[i].place]);
      if (nearest_.cutoff() != cutoff) {
        narrow(metric);
      }
    }
  }

  template <class M> void narrow(const M& metric) {
    const double reach = metric.reach(nearest_.cutoff().distance);
    filter_.narrow_to(stages_ ? stages_->narrow_to(reach) : reach);
  }

  template <class M> void offer(const M& metric, std::size_t row) {
    if (row != excluded_) {
      nearest_.offer({measure_(metric, row, nearest_.cutoff().distance), row});
      meter.spend(measure_.cost<M>());
    }
  }

  const Model& model_;
  const SearchIndex* index_ = nullptr;
  const KdTree* tree_ = nullptr;
  std::size_t scans_ = 0;
  std::vector<std::size_t> leaves_;
  /// Those of `prepared_` turns from `first_prepared_` on, or else that of a single query.
  Matrix points_;
  std::size_t first_prepared_ = 0;
  std::size_t prepared_ = 0;
  Row point_;
  /// Where the point is among the tree's dimensions.
  Row place_;
  std::size_t excluded_ = 0;
  IntegerFilter filter_;
  std::optional<StageFilter> stages_;
  std::vector<Candidate> passed_;
  std::size_t waiting_ = 0;
  std::vector<Candidate> deferred_;
  RowMeasure measure_;
  NearestRows nearest_;
};

Search::Search(const Model& model) : walk_(std::make_unique<Walk>(model)) {}
Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

std::span<const Neighbour> Search::nearest(Row query, std::size_t k,
                                           std::optional<std::size_t> excluded) {
  return walk_->nearest(query, k, excluded.value_or(Walk::no_row));
}

std::span<const Neighbour> Search::nearest_in_turn(const FeatureMatrix& queries, std::size_t index,
                                                   std::size_t k) {
  return walk_->nearest_in_turn(queries, index, k);
}

bool Search::is_ready_for(std::size_t queries) { return walk_->is_ready_for(queries); }

bool Search::is_ready_for(const FeatureMatrix& queries) { return walk_->is_ready_for(queries); }

std::size_t Search::turn(std::size_t index) const {
  return walk_->order.empty() ? index : walk_->order[index];
}

bool Search::pause_due() { return walk_->meter.due(); }

} // namespace knn::inline neighbours

#include "knn/search/filter.hpp"

namespace knn::inline neighbours {
namespace {

constexpr Shorts ones = {1, 1, 1, 1, 1, 1, 1, 1};

template <Norm Kind> Ints add_gaps(Ints total, Ints rows, Ints query) {
  const Shorts gaps = std::bit_cast<Shorts>(rows) - std::bit_cast<Shorts>(query);
  const Shorts sizes = gaps < 0 ? -gaps : gaps;
  if constexpr (Kind == Norm::squares) {
    return total + pair_products(gaps, gaps);
  } else if constexpr (Kind == Norm::sum) {
    return total + pair_products(sizes, ones);
  } else if constexpr (Kind == Norm::count) {
    return total + pair_products(lesser(sizes, ones), ones);
  } else {
    return std::bit_cast<Ints>(greater(std::bit_cast<Shorts>(total), sizes));
  }
}

/// The largest gap is kept for each 16-bit half of a lane, and the halves meet here.
template <Norm Kind> Ints final_score(Ints total) {
  return Kind == Norm::largest ? greater(total & 0xFFFF, total >> 16) : total;
}

template <class Work> auto with_norm(Norm norm, Work work) {
  switch (norm) {
  case Norm::squares:
    return work.template operator()<Norm::squares>();
  case Norm::sum:
    return work.template operator()<Norm::sum>();
  case Norm::largest:
    return work.template operator()<Norm::largest>();
  default:
    return work.template operator()<Norm::count>();
  }
}

} // namespace

void IntegerFilter::start(const KdTree& tree, Row point, Norm norm) {
  tree_ = &tree;
  norm_ = norm;
  const auto dimensions = static_cast<double>(point.size());
  steps_per_unit_ = norm == Norm::count ? 1 : tree.quantiser.steps_per_unit();
  // Both ends of a gap are rounded down, so it is off by under a step, and a norm by under that of
  // all ones. Equal values stay equal, so a count never grows. 0.01 covers the doubles' rounding.
  rounding_ = 0.01 + (norm == Norm::squares ? std::sqrt(dimensions)
                      : norm == Norm::sum   ? dimensions
                      : norm == Norm::count ? 0
                                            : 1);
  point_.resize(tree.point_vectors());
  tree.quantiser.pack(point, point_);
  pairs_.resize(tree.pairs);
  for (std::size_t pair = 0; pair < tree.pairs; ++pair) {
    pairs_[pair] = splat(point_[pair / 4][pair % 4]);
  }
  is_inside_ = true;
  for (std::size_t i = 0; i < point.size(); ++i) {
    is_inside_ = is_inside_ && point[i] >= tree.low(1, i) && point[i] <= tree.high(1, i);
  }
  limit_ = safe_ = highest_score;
}

std::int32_t IntegerFilter::score_for(double steps) const {
  const double score = norm_ == Norm::squares ? steps * steps : steps;
  return score < highest_score ? static_cast<std::int32_t>(score) : highest_score;
}

void IntegerFilter::narrow_to(double reach) {
  const double steps = reach * steps_per_unit_;
  limit_ = score_for(steps + rounding_);
  safe_ = is_inside_ && steps > rounding_ ? score_for(steps - rounding_) : 0;
}

template <Norm Kind> std::int32_t IntegerFilter::box_score(std::size_t node) const {
  const Ints* low = &tree_->boxes[2 * node * point_.size()];
  const Ints* high = low + point_.size();
  Ints total = {};
  for (const Ints point : point_) {
    const Shorts closest =
        lesser(greater(std::bit_cast<Shorts>(point), std::bit_cast<Shorts>(*low++)),
               std::bit_cast<Shorts>(*high++));
    total = add_gaps<Kind>(total, std::bit_cast<Ints>(closest), point);
  }
  const auto join = [](Ints a, Ints b) { return Kind == Norm::largest ? greater(a, b) : a + b; };
  total = final_score<Kind>(total);
  total = join(total, pick<2, 3, 0, 1>(total));
  return join(total, pick<1, 0, 3, 2>(total))[0];
}

std::int32_t IntegerFilter::score_box(std::size_t node) const {
  return with_norm(norm_, [&]<Norm Kind>() { return box_score<Kind>(node); });
}

template <Norm Kind> void IntegerFilter::score_blocks(const Ints* blocks, std::size_t count) {
  const std::span<const Ints> pairs = pairs_;
  Ints* row_scores = row_scores_.data();
  for (Ints& least : std::span(block_scores_).first(count)) {
    Ints totals[KdTree::block_vectors] = {};
    for (const Ints pair : pairs) {
      for (std::size_t i = 0; i < KdTree::block_vectors; ++i) {
        totals[i] = add_gaps<Kind>(totals[i], blocks[i], pair);
      }
      blocks += KdTree::block_vectors;
    }
    for (Ints& total : totals) {
      *row_scores++ = total = final_score<Kind>(total);
    }
    least = lesser(lesser(totals[0], totals[1]), lesser(totals[2], totals[3]));
  }
}

IntegerFilter::LeafScores IntegerFilter::score_leaf(const KdTree::Node& leaf) {
  const std::size_t rows = leaf.end - leaf.begin;
  const std::size_t count = KdTree::blocks_for(rows);
  const std::size_t vectors = count * KdTree::block_vectors;
  if (block_scores_.size() < count) {
    row_scores_.resize(vectors);
    block_scores_.resize(count);
  }
  const Ints* blocks = tree_->blocks.data() + leaf.begin / 4 * tree_->pairs;
  with_norm(norm_, [&]<Norm Kind>() { score_blocks<Kind>(blocks, count); });
  for (std::size_t i = rows; i < 4 * vectors; ++i) {
    row_scores_[i / 4][i % 4] = highest_score + 1;
  }
  return {std::span(row_scores_).first(vectors), std::span(block_scores_).first(count)};
}

std::int32_t IntegerFilter::score_admitting(const LeafScores& scores, std::size_t count) const {
  const std::span<const Ints> sample = count <= scores.blocks.size() ? scores.blocks : scores.rows;
  // Bisects the bits of a float, and so the logarithm, since scores span nine orders of magnitude.
  // With more dimensions they crowd together, and need a finer cut. The ends lie around every
  // score above 0. Any answer is safe, since `scan` goes on to the limit.
  const Ints wanted = splat(static_cast<std::int32_t>(count));
  Ints low = bits_of(splat(0.5F));
  Ints high = bits_of(splat(2.1e9F));
  for (int round = 6 + std::bit_width(pairs_.size()); round > 0; --round) {
    const Ints middle = low + ((high - low) >> 1);
    Ints admitted = {};
    for (const Ints four : sample) {
      admitted -= bits_of(to_floats(four)) < middle;
    }
    admitted += pick<2, 3, 0, 1>(admitted);
    const Ints short_of = admitted + pick<1, 0, 3, 2>(admitted) < wanted;
    low = short_of ? middle : low;
    high = short_of ? high : middle;
  }
  return to_ints(floats_of(high))[0];
}

} // namespace knn::inline neighbours

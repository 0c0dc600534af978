#include "knn/search/filter.hpp"

namespace knn::inline neighbours {

void IntegerFilter::start(const KdTree& tree, Row point, Norm norm) {
  tree_ = &tree;
  norm_ = norm;
  const auto dimensions = static_cast<double>(point.size());
  steps_per_unit_ = norm == Norm::count ? 1 : tree.quantiser.steps_per_unit;
  // Both ends of a gap are rounded, so it is off by at most a step, and a norm by at most that of
  // all ones. Equal values stay equal, so a count never grows. 0.01 covers the doubles' rounding.
  rounding_ = 0.01 + (norm == Norm::squares ? std::sqrt(dimensions)
                      : norm == Norm::sum   ? dimensions
                      : norm == Norm::count ? 0
                                            : 1);
  point_.resize(tree.point_vectors());
  tree.quantiser.pack(point, point_.data());
  pairs_.resize(tree.pairs);
  for (std::size_t pair = 0; pair < tree.pairs; ++pair) {
    pairs_[pair] = splat(std::bit_cast<Ints>(point_[pair / 4])[pair % 4]);
  }
  if (!tree.squares.empty()) {
    squared_length_ = static_cast<std::int32_t>(squared_length(point_.data(), point_.size()));
  }
  is_inside_ = true;
  for (std::size_t i = 0; i < point.size(); ++i) {
    is_inside_ = is_inside_ && point[i] >= tree.low(1, i) && point[i] <= tree.high(1, i);
  }
  limit_ = safe_ = highest_score;
}

void IntegerFilter::narrow_to(double reach) {
  const double steps = reach * steps_per_unit_;
  limit_ = score_within(norm_, steps + rounding_);
  safe_ = is_inside_ && steps > rounding_ ? score_within(norm_, steps - rounding_) : 0;
}

template <Norm Kind> std::int32_t IntegerFilter::box_score(std::size_t node) const {
  const Shorts* low = &tree_->boxes[2 * node * point_.size()];
  const Shorts* high = low + point_.size();
  Ints total = {};
  for (const Shorts point : point_) {
    total = add_gaps<Kind>(total, lesser(greater(point, *low++), *high++) - point);
  }
  return joint_score<Kind>(total);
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
        totals[i] = add_gaps<Kind>(totals[i],
                                   std::bit_cast<Shorts>(blocks[i]) - std::bit_cast<Shorts>(pair));
      }
      blocks += KdTree::block_vectors;
    }
    for (Ints& total : totals) {
      *row_scores++ = total = lane_scores<Kind>(total);
    }
    least = lesser(lesser(totals[0], totals[1]), lesser(totals[2], totals[3]));
  }
}

/// The same scores for `Norm::squares`, with no subtraction for each pair: |a - b|^2 is
/// (|a|^2 - a.b) + (|b|^2 - a.b), and each bracket fits 31 bits.
void IntegerFilter::score_by_products(std::size_t first_block, std::size_t count) {
  const std::span<const Ints> pairs = pairs_;
  const Ints* blocks = &tree_->blocks[first_block * pairs.size() * KdTree::block_vectors];
  const Ints* squares = &tree_->squares[first_block * KdTree::block_vectors];
  const Ints own = splat(squared_length_);
  Ints* row_scores = row_scores_.data();
  for (Ints& least : std::span(block_scores_).first(count)) {
    Ints totals[KdTree::block_vectors] = {};
#pragma GCC unroll 2
    for (const Ints pair : pairs) {
      for (std::size_t i = 0; i < KdTree::block_vectors; ++i) {
        totals[i] += pair_products(std::bit_cast<Shorts>(blocks[i]), std::bit_cast<Shorts>(pair));
      }
      blocks += KdTree::block_vectors;
    }
    for (Ints& total : totals) {
      *row_scores++ = total = (*squares++ - total) + (own - total);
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
  if (norm_ == Norm::squares && !tree_->squares.empty()) {
    score_by_products(leaf.begin / KdTree::block_rows, count);
  } else {
    const Ints* blocks = tree_->blocks.data() + leaf.begin / 4 * tree_->pairs;
    with_norm(norm_, [&]<Norm Kind>() { score_blocks<Kind>(blocks, count); });
  }
  for (std::size_t i = rows; i < 4 * vectors; ++i) {
    row_scores_[i / 4][i % 4] = highest_score + 1;
  }
  return {std::span(row_scores_).first(vectors), std::span(block_scores_).first(count)};
}

Candidate* IntegerFilter::pass(const KdTree::Node& leaf, const LeafScores& scores,
                               std::int32_t above, std::int32_t limit, Candidate* passed) {
  const Ints low = splat(above);
  const Ints high = splat(limit + 1);
  const auto passes = [=](Ints four) { return (four > low) & (four < high); };
  const auto* const row_scores = reinterpret_cast<const std::int32_t*>(scores.rows.data());
  const std::uint32_t begin = leaf.begin;
  const std::size_t blocks = scores.blocks.size();
  // A bit for each row of four blocks, since the end of each loop over bits is hard to predict.
  for (std::size_t first = 0; first < blocks; first += 4) {
    const std::size_t count = std::min<std::size_t>(4, blocks - first);
    Ints least = scores.blocks[first];
    for (std::size_t i = 1; i < 4; ++i) {
      least = lesser(least, scores.blocks[first + std::min(i, count - 1)]);
    }
    if (lane_bits(least < high) == 0) {
      continue;
    }
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Ints* const rows = &scores.rows[(first + i) * KdTree::block_vectors];
      bits |= std::uint64_t{lane_bits(passes(rows[0]), passes(rows[1]), passes(rows[2]),
                                      passes(rows[3]))}
              << (KdTree::block_rows * i);
    }
    for (; bits != 0; bits &= bits - 1) {
      const auto at =
          static_cast<std::uint32_t>(first * KdTree::block_rows + std::countr_zero(bits));
      *passed++ = {begin + at, row_scores[at]};
    }
  }
  return passed;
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

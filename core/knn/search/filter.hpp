// Scores a tree's boxes and rows against a query in 16-bit integers, eight features to an
// instruction. A score is the metric's norm in the quantiser's steps, squared for `Norm::squares`.
#pragma once

#include "knn/search/integers.hpp"
#include "knn/search/tree.hpp"

namespace knn::inline neighbours {

struct Candidate {
  /// In the order of the tree.
  std::uint32_t place = 0;
  std::int32_t score = 0;
};

class IntegerFilter {
public:
  void start(const KdTree& tree, Row point, Norm norm);

  /// From now on only rows within `reach` by the norm are of interest.
  void narrow_to(double reach);
  /// Whatever scores more is out of reach.
  std::int32_t limit() const { return limit_; }
  /// A box that scores less is worth a visit without an exact look.
  std::int32_t safe() const { return safe_; }

  std::int32_t score_box(std::size_t node) const;

  /// One lane a row, in the order of the tree. Lanes past the leaf's end score above the highest.
  struct LeafScores {
    std::span<const Ints> rows;
    /// For each block, the least of its vectors.
    std::span<const Ints> blocks;
  };
  LeafScores score_leaf(const KdTree::Node& leaf);

  /// Writes the leaf's rows that score more than `above` and at most `limit`. Returns their end.
  static Candidate* pass(const KdTree::Node& leaf, const LeafScores& scores, std::int32_t above,
                         std::int32_t limit, Candidate* passed);

  /// A score that about `count` of the rows do not pass, or a few more.
  std::int32_t score_admitting(const LeafScores& scores, std::size_t count) const;

private:
  template <Norm Kind> std::int32_t box_score(std::size_t node) const;
  template <Norm Kind> void score_blocks(const Ints* blocks, std::size_t count);
  void score_by_products(std::size_t first_block, std::size_t count);

  const KdTree* tree_ = nullptr;
  Norm norm_ = Norm::squares;
  double steps_per_unit_ = 0;
  /// The most that rounding changes a distance by, in steps.
  double rounding_ = 0;
  /// Outside the rows' box, scores fall short of distances by more than that.
  bool is_inside_ = true;
  std::int32_t limit_ = 0;
  std::int32_t safe_ = 0;
  std::vector<Shorts> point_;
  std::int32_t squared_length_ = 0;
  /// Each pair of the query's dimensions in all lanes.
  std::vector<Ints> pairs_;
  std::vector<Ints> row_scores_;
  std::vector<Ints> block_scores_;
};

} // namespace knn::inline neighbours

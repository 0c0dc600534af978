// A balanced k-d tree whose leaves hold their rows as 16-bit integers, for a SIMD filter ahead of
// the exact distance. With many features the leaves are large, and a search is in effect a blocked
// brute force that still skips what it can.
#pragma once

#include "base/job.hpp"
#include "base/matrix.hpp"
#include "knn/simd.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace knn::inline neighbours {

/// Rounds every dimension to whole steps of one size, so few that a squared distance fits 31 bits.
class Quantiser {
public:
  Quantiser() = default;
  Quantiser(Row low, Row high);

  double steps_per_unit() const { return steps_per_unit_; }

  /// Dimensions `2 * pair` and the next, as the halves of one integer. A point outside the rows'
  /// range is moved to its edge, which brings it nearer to every row.
  std::int32_t packed(Row point, std::size_t pair) const;
  /// All of them, four pairs to a vector.
  void pack(Row point, std::span<Ints> vectors) const;

private:
  std::vector<double> low_;
  double steps_per_unit_ = 0;
  double most_steps_ = 0;
};

/// Node 1 is the root, and the children of node i are 2i and 2i + 1.
struct KdTree {
  static constexpr std::size_t block_rows = 16;
  static constexpr std::size_t block_vectors = block_rows / 4;
  static std::size_t blocks_for(std::size_t rows) { return (rows + block_rows - 1) / block_rows; }

  struct Node {
    /// A range of `order` that starts at a whole block.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// Lets a search pass over later duplicates of the rows that it has.
    std::uint32_t earliest_row = 0;
    std::uint32_t split_dimension = 0;
    /// The greatest value in the first child.
    double split = 0;
  };

  std::vector<Node> nodes;
  /// One row a node: its bounding box.
  Matrix low;
  Matrix high;
  std::vector<std::uint32_t> order;

  Quantiser quantiser;
  std::size_t pairs = 0;
  /// For each block of rows, for each pair of dimensions, `block_vectors` of four rows each.
  std::vector<Ints> blocks;
  /// For each node, its low and then its high corner, of `point_vectors` each.
  std::vector<Ints> boxes;

  std::size_t point_vectors() const { return (pairs + 3) / 4; }
  bool is_leaf(std::size_t node) const { return 2 * node >= nodes.size(); }
};

/// Builds the tree only as queries come, since a drag makes a new model for every frame and asks it
/// very little. Until the tree is ready, a query scans all rows.
class LazyTree {
public:
  explicit LazyTree(std::shared_ptr<const Matrix> points) : points_(std::move(points)) {}

  /// Null until it is built.
  const KdTree* get() const { return tree_ ? &*tree_ : nullptr; }

  /// Builds for about a millisecond. True once the tree is ready.
  bool grow();

private:
  std::shared_ptr<const Matrix> points_;
  std::optional<Job<KdTree>> building_;
  std::optional<KdTree> tree_;
};

} // namespace knn::inline neighbours

// A balanced k-d tree whose leaves hold their rows as 16-bit integers, for a SIMD filter ahead of
// the exact distance. With many features the leaves are large, and a search is in effect a blocked
// brute force that still skips what it can.
#pragma once

#include "base/job.hpp"
#include "base/matrix.hpp"
#include "knn/search/quantiser.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace knn::inline neighbours {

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
  /// With this many pairs, `squares` has each row's squared length, in the lanes of the blocks.
  static constexpr std::size_t least_pairs_for_squares = 4;
  std::vector<Ints> squares;
  /// For each node, its low and then its high corner, of `point_vectors` each.
  std::vector<Shorts> boxes;

  std::size_t point_vectors() const { return (pairs + 3) / 4; }
  bool is_leaf(std::size_t node) const { return 2 * node >= nodes.size(); }
};

/// A leaf has at most `leaf_blocks`. Without a quantiser, one is made for the points' box.
Job<KdTree> build_tree(std::shared_ptr<const Matrix> points, std::size_t leaf_blocks,
                       std::optional<Quantiser> quantiser = {});

} // namespace knn::inline neighbours

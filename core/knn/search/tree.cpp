#include "knn/search/tree.hpp"

#include "base/random.hpp"
#include "base/work_meter.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace knn::inline neighbours {
namespace {

/// A value's leading bits above those of its row, so that one comparison orders by both and no two
/// are equal. What is cut off only moves a split, which no answer depends on.
using Keyed = std::uint64_t;

Keyed keyed(double value, std::uint32_t row, Keyed row_mask) {
  constexpr Keyed sign = Keyed{1} << 63U;
  const auto bits = std::bit_cast<Keyed>(value + 0.0);
  // Doubles order as integers once a positive has its sign bit flipped, and a negative all bits.
  const Keyed ordered = bits ^ (sign | (0 - (bits >> 63U)));
  return (ordered & ~row_mask) | row;
}

void put_in_place(std::span<Keyed> items, std::size_t place);

/// In a long list, one from a sample that is just past `place` on the side of the middle. Two
/// passes then leave little, where random pivots take about four.
std::size_t pivot_for(std::span<Keyed> items, std::size_t place) {
  const std::size_t size = items.size();
  if (size < 48) {
    return static_cast<std::uint32_t>(scramble(size)) % size;
  }
  const auto count = static_cast<std::size_t>(std::sqrt(size));
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(items[i], items[i * count]);
  }
  const auto margin = static_cast<std::size_t>(std::sqrt(count) / 3);
  const std::size_t rank = std::min(place / (size / count), count - 1);
  const std::size_t pivot = 2 * place < size ? rank + margin : rank - margin;
  put_in_place(items.first(count), pivot);
  return pivot;
}

/// Quickselect without a branch on the values, in a third of the time of std::nth_element.
void put_in_place(std::span<Keyed> items, std::size_t place) {
  while (items.size() > 1) {
    std::swap(items[pivot_for(items, place)], items.back());
    const Keyed pivot = items.back();
    std::size_t below = 0;
    // Lomuto's partition: the items before `below` are under the pivot, and those up to `slot` not.
    for (Keyed& slot : items) {
      const Keyed item = slot;
      slot = items[below];
      items[below] = item;
      below += static_cast<std::size_t>(item < pivot);
    }
    if (place == below) {
      return;
    }
    items = place < below ? items.first(below) : items.subspan(below + 1);
    place -= place < below ? 0 : below + 1;
  }
}

class TreeBuilder {
public:
  TreeBuilder(const Matrix& points, std::size_t most) : points_(points) {
    const std::size_t blocks = KdTree::blocks_for(points.rows());
    const std::size_t nodes = 2 * std::bit_ceil((blocks + most - 1) / most);
    tree.nodes.resize(nodes);
    tree.nodes[1].end = static_cast<std::uint32_t>(points.rows());
    tree.low = tree.high = Matrix(nodes, points.columns());
    tree.order.resize(points.rows());
    std::iota(tree.order.begin(), tree.order.end(), 0U);
    tree.pairs = (points.columns() + 1) / 2;
    tree.blocks.reserve(blocks * tree.pairs * KdTree::block_vectors);
    if (tree.pairs >= KdTree::least_pairs_for_squares) {
      tree.squares.resize(blocks * KdTree::block_vectors);
    }
    packed_.resize(4 * tree.point_vectors());
    tree.boxes.resize(2 * nodes * tree.point_vectors());
    empty_box(1);
  }

  /// Widens a node's box around every `stride`-th of `rows`.
  void include(std::size_t index, std::span<const std::uint32_t> rows, std::size_t stride = 1) {
    for (std::size_t i = 0; i < rows.size(); i += stride) {
      widen_box(index, points_.row(rows[i]), points_.row(rows[i]));
    }
  }

  /// Equal values are split by row, so that duplicates end up in order.
  void split(std::size_t index) {
    KdTree::Node& node = tree.nodes[index];
    const std::span<std::uint32_t> rows = rows_of(node);
    node.split_dimension = widest_dimension(index);
    keyed_.resize(rows.size());
    const Keyed row_mask = std::bit_ceil(points_.rows()) - 1;
    // From one of the rows, so that a large offset takes up none of the bits.
    const double origin = points_(rows.front(), node.split_dimension);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      keyed_[i] = keyed(points_(rows[i], node.split_dimension) - origin, rows[i], row_mask);
    }
    const auto half = static_cast<std::uint32_t>(
        std::min(rows.size(), (KdTree::blocks_for(rows.size()) + 1) / 2 * KdTree::block_rows));
    put_in_place(keyed_, half - 1);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i] = static_cast<std::uint32_t>(keyed_[i] & row_mask);
    }
    node.split = points_(rows[half - 1], node.split_dimension);
    tree.nodes[2 * index] = {.begin = node.begin, .end = node.begin + half};
    tree.nodes[2 * index + 1] = {.begin = node.begin + half, .end = node.end};
  }

  /// The next block of a leaf whose box began empty.
  void add_block(std::size_t leaf, std::size_t begin) {
    const std::size_t end = std::min<std::size_t>(begin + KdTree::block_rows, tree.nodes[leaf].end);
    include(leaf, std::span(tree.order).subspan(begin, end - begin));
    tree.blocks.resize(tree.blocks.size() + tree.pairs * KdTree::block_vectors);
    // While the rows are still in the cache.
    for (std::size_t place = begin; place < end; place += 4) {
      quantise(place, std::min<std::size_t>(4, end - place));
    }
  }

  /// Children first, and a leaf once it has its blocks.
  void enclose(std::size_t index) {
    KdTree::Node& node = tree.nodes[index];
    if (tree.is_leaf(index)) {
      node.earliest_row = std::ranges::min(rows_of(node));
    } else {
      empty_box(index);
      for (const std::size_t child : {2 * index, 2 * index + 1}) {
        widen_box(index, tree.low.row(child), tree.high.row(child));
      }
      node.earliest_row =
          std::min(tree.nodes[2 * index].earliest_row, tree.nodes[2 * index + 1].earliest_row);
    }
    const std::size_t size = tree.point_vectors();
    tree.quantiser.pack(tree.low.row(index), &tree.boxes[2 * index * size]);
    tree.quantiser.pack(tree.high.row(index), &tree.boxes[(2 * index + 1) * size]);
  }

  void empty_box(std::size_t index) {
    std::ranges::fill(tree.low.row(index), std::numeric_limits<double>::infinity());
    std::ranges::fill(tree.high.row(index), -std::numeric_limits<double>::infinity());
  }

  std::span<std::uint32_t> rows_of(const KdTree::Node& node) {
    return std::span(tree.order).subspan(node.begin, node.end - node.begin);
  }

  KdTree tree;

private:
  /// Up to four rows, which share their vectors.
  void quantise(std::size_t place, std::size_t count) {
    const std::size_t size = tree.point_vectors();
    for (std::size_t i = 0; i < count; ++i) {
      tree.quantiser.pack(points_.row(tree.order[place + i]), &packed_[i * size]);
    }
    const auto* const pairs = reinterpret_cast<const char*>(packed_.data());
    const auto pair_of = [=](std::size_t row, std::size_t pair) {
      std::int32_t halves = 0;
      __builtin_memcpy(&halves, pairs + 16 * row * size + 4 * pair, sizeof halves);
      return halves;
    };
    const std::size_t block = place / KdTree::block_rows;
    Ints* to =
        &tree.blocks[block * tree.pairs * KdTree::block_vectors + place % KdTree::block_rows / 4];
    Ints squares = {};
    for (std::size_t pair = 0; pair < tree.pairs; ++pair) {
      const Ints four = {pair_of(0, pair), pair_of(1, pair), pair_of(2, pair), pair_of(3, pair)};
      to[pair * KdTree::block_vectors] = four;
      squares += pair_products(std::bit_cast<Shorts>(four), std::bit_cast<Shorts>(four));
    }
    if (!tree.squares.empty()) {
      tree.squares[place / 4] = squares;
    }
  }

  void widen_box(std::size_t index, Row low, Row high) {
    double* const least = tree.low.row(index).data();
    double* const most = tree.high.row(index).data();
    std::size_t i = 0;
    for (; i + 2 <= low.size(); i += 2) {
      store(least + i, lesser(two_at(least + i), two_at(&low[i])));
      store(most + i, greater(two_at(most + i), two_at(&high[i])));
    }
    if (i < low.size()) {
      least[i] = std::min(least[i], low[i]);
      most[i] = std::max(most[i], high[i]);
    }
  }

  /// Judged from a sample, which costs next to nothing and splits as well.
  std::uint32_t widest_dimension(std::size_t index) {
    const std::span<std::uint32_t> rows = rows_of(tree.nodes[index]);
    empty_box(index);
    include(index, rows, 1 + rows.size() / 16);
    const auto extent = [&](std::size_t i) { return tree.high(index, i) - tree.low(index, i); };
    std::uint32_t widest = 0;
    for (std::uint32_t i = 1; i < points_.columns(); ++i) {
      widest = extent(i) > extent(widest) ? i : widest;
    }
    return widest;
  }

  const Matrix& points_;
  std::vector<Keyed> keyed_;
  std::vector<Shorts> packed_;
};

} // namespace

Job<KdTree> build_tree(std::shared_ptr<const Matrix> points, std::size_t leaf_blocks,
                       std::optional<Quantiser> quantiser) {
  TreeBuilder builder(*points, leaf_blocks);
  KdTree& tree = builder.tree;
  const std::size_t dimensions = points->columns();
  WorkMeter meter;
  // The root's box comes first, so that each leaf can be quantised as it is enclosed.
  constexpr std::size_t batch = 256;
  for (std::size_t row = 0; !quantiser && row < points->rows(); row += batch) {
    builder.include(1, std::span(tree.order).subspan(row, std::min(batch, points->rows() - row)));
    if (meter.due_after(batch * dimensions)) {
      co_yield 0;
    }
  }
  tree.quantiser =
      quantiser ? std::move(*quantiser) : Quantiser::for_box(tree.low.row(1), tree.high.row(1));
  for (std::size_t node = 1; !tree.is_leaf(node); ++node) {
    builder.split(node);
    if (meter.due_after(12 * builder.rows_of(tree.nodes[node]).size() + 64 * dimensions)) {
      co_yield 0;
    }
  }
  for (std::size_t leaf = tree.nodes.size() / 2; leaf < tree.nodes.size(); ++leaf) {
    builder.empty_box(leaf);
    const KdTree::Node node = tree.nodes[leaf];
    for (std::size_t place = node.begin; place < node.end; place += KdTree::block_rows) {
      builder.add_block(leaf, place);
      if (meter.due_after(KdTree::block_rows * (16 + 2 * dimensions))) {
        co_yield 0;
      }
    }
  }
  for (std::size_t node = tree.nodes.size() - 1; node > 0; --node) {
    builder.enclose(node);
    if (meter.due_after(64 + 6 * dimensions)) {
      co_yield 0;
    }
  }
  co_return std::move(tree);
}

} // namespace knn::inline neighbours

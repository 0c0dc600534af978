// Finds where the k smallest of some values end, in eight independent lanes and without a branch on
// the values. A scalar nth_element spends most of its time on mispredicted branches.
#pragma once

#include "knn/regions/tile.hpp"

namespace knn::inline neighbours {

/// Puts a value among `count` that are sorted from the least, or from the greatest, and returns the
/// one that no longer fits. No place waits for another, so a processor fills them side by side.
template <bool FromTop, class Lanes>
[[gnu::always_inline]] inline Lanes insert_sorted(Lanes* sorted, std::size_t count, Lanes value) {
  const auto better = [](Lanes a, Lanes b) { return FromTop ? greater(a, b) : lesser(a, b); };
  const auto worse = [](Lanes a, Lanes b) { return FromTop ? lesser(a, b) : greater(a, b); };
  if (count == 0) {
    return value;
  }
  const Lanes last = worse(sorted[count - 1], value);
#pragma GCC unroll 16
  for (std::size_t i = count - 1; i > 0; --i) {
    sorted[i] = better(sorted[i], worse(sorted[i - 1], value));
  }
  sorted[0] = better(sorted[0], value);
  return last;
}

struct FloatPair {
  Floats first;
  Floats second;
};

/// Item i is the two vectors from `values[i * stride]` on.
struct PairList {
  const Floats* values = nullptr;
  std::size_t stride = 2;
  std::size_t count = 0;

  FloatPair operator[](std::size_t i) const { return {values[i * stride], values[i * stride + 1]}; }
};

struct Cut {
  /// At least k values are no greater than this: ideally the k-th smallest.
  FloatPair last_in;
  /// At most k values are less than this: ideally the next.
  FloatPair first_out;
};

/// Of the rows that some bounds belong to, in each quarter.
struct Limits {
  /// A row whose key is always below this is among the k nearest.
  Floats sure_below;
  /// One whose key is always above this is not.
  Floats out_above;
};

class KthSelector {
public:
  /// For 0 < k < count. Ideal but for `slack` values, or values that are equal or all but.
  /// Negative values come first, but in no particular order.
  Cut cut(const PairList& list, std::size_t k, std::size_t slack = 0);

  /// For 0 < k < count. On a long list they are a little loose. No upper bound may be negative, so
  /// that one negative lower bound makes as few rows sure as another.
  Limits limits(const std::span<const Bounds>& bounds, std::size_t k);

private:
  template <bool FromTop> Cut partial_sort(const PairList& list, std::size_t rank);

  Scratch<Floats> rest_;
  Scratch<Floats> minima_;
};

} // namespace knn::inline neighbours

#include "knn/regions/kth_selector.hpp"

#include <algorithm>

namespace knn::inline neighbours {
namespace {

/// The most values that are worth sorting from one end. Past that, bisection is quicker.
constexpr std::size_t most_sorted = 20;

/// Sorts the `Count` best into `best`, in registers, and returns the others, written to `rest`.
/// Floats that are not negative order as their bits do, whose minimum and maximum are quicker.
template <bool FromTop, std::size_t Count>
[[gnu::always_inline]] inline PairList take_best(PairList list, FloatPair* best, Floats* rest) {
  Ints firsts[Count];
  Ints seconds[Count];
  const Floats* next = list.values;
  for (std::size_t i = 0; i < Count; ++i, next += list.stride) {
    firsts[i] = insert_sorted<FromTop>(firsts, i, bits_of(next[0]));
    seconds[i] = insert_sorted<FromTop>(seconds, i, bits_of(next[1]));
  }
  const PairList others = {rest, 2, list.count - Count};
#pragma GCC unroll 1
  for (const Floats* const end = rest + 2 * others.count; rest != end;
       rest += 2, next += list.stride) {
    const FloatPair values = {next[0], next[1]};
    rest[0] = floats_of(insert_sorted<FromTop>(firsts, Count, bits_of(values.first)));
    rest[1] = floats_of(insert_sorted<FromTop>(seconds, Count, bits_of(values.second)));
  }
  for (std::size_t i = 0; i < Count; ++i) {
    best[i] = {floats_of(firsts[i]), floats_of(seconds[i])};
  }
  return others;
}

/// Fewer than k values are below `low`, and at least k are up to `high`.
struct Bracket {
  Floats low = splat(infinite_float);
  Floats high = splat(-infinite_float);
  Ints low_count = {};
  Ints high_count = {};

  void include(Floats value) {
    low = lesser(low, value);
    high = greater(high, value);
    high_count += 1;
  }
  Floats middle() const { return low + (high - low) * 0.5F; }
  void narrow(Ints count, Ints k) {
    const Floats tried = middle();
    const Ints enough = count >= k;
    low = enough ? low : tried;
    low_count = enough ? low_count : count;
    high = enough ? tried : high;
    high_count = enough ? count : high_count;
  }
  Ints is_loose(Ints k, Ints slack) const {
    return (high_count != k) & (high_count - low_count > slack) & (middle() > low) &
           (middle() < high);
  }
};

/// The values on either side of `bracket.high`.
struct Sides {
  Floats below = splat(-infinite_float);
  Floats above = splat(infinite_float);

  void include(Floats value, const Bracket& bracket) {
    const Ints inside = value <= bracket.high;
    below = greater(below, inside ? value : splat(-infinite_float));
    above = lesser(above, inside ? splat(infinite_float) : value);
  }
};

Cut bisect(const PairList& list, std::size_t k, std::size_t slack) {
  const Ints ks = splat(static_cast<std::int32_t>(k));
  const Ints slacks = splat(static_cast<std::int32_t>(slack));
  Bracket first;
  Bracket second;
  for (std::size_t i = 0; i < list.count; ++i) {
    first.include(list[i].first);
    second.include(list[i].second);
  }
  // The bracket holds after every round, so stopping early only leaves the cut loose.
  for (int round = 0;
       round < 48 && lane_bits(first.is_loose(ks, slacks) | second.is_loose(ks, slacks)) != 0;
       ++round) {
    const FloatPair middle = {first.middle(), second.middle()};
    Ints first_count = {};
    Ints second_count = {};
    for (std::size_t i = 0; i < list.count; ++i) {
      first_count -= list[i].first <= middle.first;
      second_count -= list[i].second <= middle.second;
    }
    first.narrow(first_count, ks);
    second.narrow(second_count, ks);
  }
  Sides first_sides;
  Sides second_sides;
  for (std::size_t i = 0; i < list.count; ++i) {
    first_sides.include(list[i].first, first);
    second_sides.include(list[i].second, second);
  }
  return {{first_sides.below, second_sides.below},
          {first.high_count == ks ? first_sides.above : first.low,
           second.high_count == ks ? second_sides.above : second.low}};
}

} // namespace

/// Sorts `rank + 1` values from one end of the list, and cuts before the last of them.
template <bool FromTop> Cut KthSelector::partial_sort(const PairList& list, std::size_t rank) {
  Floats* const rest = rest_.reserve(2 * list.count);
  FloatPair best[most_sorted + 4];
  PairList left = list;
  std::size_t sorted = 0;
  for (; sorted + 2 <= rank; sorted += 4) {
    left = take_best<FromTop, 4>(left, best + sorted, rest);
  }
  if (sorted <= rank) {
    take_best<FromTop, 2>(left, best + sorted, rest);
  }
  return {best[FromTop ? rank : rank - 1], best[FromTop ? rank - 1 : rank]};
}

Cut KthSelector::cut(const PairList& list, std::size_t k, std::size_t slack) {
  const std::size_t others = list.count - k;
  if (std::min(k, others) >= most_sorted) {
    return bisect(list, k, slack);
  }
  return k <= others ? partial_sort<false>(list, k) : partial_sort<true>(list, others);
}

Limits KthSelector::limits(const std::span<const Bounds>& bounds, std::size_t k) {
  const std::size_t groups = 3 * k + 4;
  if (bounds.size() < 2 * groups) {
    const PairList list = {reinterpret_cast<const Floats*>(bounds.data()), 2, bounds.size()};
    const Cut both = cut(list, k, bounds.size() / 32);
    return {both.first_out.first, both.last_in.second};
  }
  // Among so many none is sure, and the k smallest of the groups' minima are nearly the k smallest.
  Floats* const minima = minima_.reserve(groups);
  for (std::size_t group = 0; group < groups; ++group) {
    minima[group] = bounds[group].high;
  }
  const Bounds* next = bounds.data() + groups;
  const Bounds* const end = bounds.data() + bounds.size();
  for (; end - next >= static_cast<std::ptrdiff_t>(4 * groups); next += 3 * groups) {
    for (Floats& least : std::span(minima, groups)) {
      least = lesser(lesser(least, lesser(next[0].high, next[groups].high)),
                     lesser(next[2 * groups].high, next[3 * groups].high));
      ++next;
    }
  }
  while (next != end) {
    for (Floats& least : std::span(minima, std::min<std::size_t>(groups, end - next))) {
      least = lesser(least, next++->high);
    }
  }
  // The two halves of the pairs find half of them each.
  const FloatPair halves = cut({minima, 2, groups / 2}, (k + 1) / 2, groups / 32).last_in;
  return {splat(-infinite_float), greater(halves.first, halves.second)};
}

} // namespace knn::inline neighbours

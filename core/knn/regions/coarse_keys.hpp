// Rounds the keys over a tile to 16 bits, for metrics that join a term for each axis.
#pragma once

#include "knn/distance/metrics.hpp"
#include "knn/regions/distance_bounds.hpp"

namespace knn::inline neighbours {

/// On either side of 0. It leaves room for errors and margins.
inline constexpr float most_steps = 32'000;

template <class M> constexpr bool takes_greater = std::is_same_v<M, Chebyshev>;

inline float greatest_lane(Floats values) {
  values = greater(values, pick<1, 0, 3, 2>(values));
  return greater(values, pick<2, 3, 0, 1>(values))[0];
}

/// The nearest whole numbers modulo 2 to the 16, of values from 0 to 2 to the 23. Adding the latter
/// leaves them in the low bits.
inline Shorts rounded(Floats first, Floats second) {
  return __builtin_shufflevector(std::bit_cast<Shorts>(first + 0x1p23F),
                                 std::bit_cast<Shorts>(second + 0x1p23F), 0, 2, 4, 6, 8, 10, 12,
                                 14);
}

/// What the keys of a tile span. Each is greatest at a corner. So is the difference of two where
/// terms are convex and summed, since along each axis it then only rises or only falls.
struct KeyRange {
  float least = 0;
  float greatest = 0;
  /// From the key of the first row.
  float widest_difference = 0;
};

/// `offsets` are from the middle of the tile, and `corners` are its least and greatest u, then v.
template <class M>
KeyRange key_range(const M& metric, std::span<const Floats> offsets, Floats corners) {
  const auto at_corners = [&](Floats offset) {
    const Floats terms = metric.term(pick<0, 0, 1, 1>(offset) - corners);
    return metric.join(metric.join(pick<0, 1, 0, 1>(terms), pick<2, 2, 3, 3>(terms)),
                       pick<2, 2, 2, 2>(offset));
  };
  const Floats first = at_corners(offsets[0]);
  Floats low = first;
  Floats high = first;
#pragma GCC unroll 1
  for (const Floats offset : offsets.subspan(1)) {
    const Floats keys = at_corners(offset);
    low = lesser(low, keys);
    high = greater(high, keys);
  }
  return {-greatest_lane(-low), greatest_lane(high),
          greatest_lane(greater(high - first, first - low))};
}

/// The terms of eight cells along one axis, `stride` apart for one row after another.
template <std::size_t Axis, class M>
void tabulate_axis(const M& metric, std::span<const Floats> offsets, const double* cells,
                   double middle, float floor, float scale, Shorts* terms, std::size_t stride) {
  const Floats first = narrow(two_at(cells) - middle, two_at(cells + 2) - middle);
  const Floats second = narrow(two_at(cells + 4) - middle, two_at(cells + 6) - middle);
  const Floats scales = splat(scale);
  const auto terms_of = [&](Floats offset) {
    const auto four = [&](Floats places) {
      Floats term = metric.term(pick<Axis, Axis, Axis, Axis>(offset) - places);
      term = Axis == 0 ? term : metric.join(term, pick<2, 2, 2, 2>(offset));
      return (takes_greater<M> ? greater(term, splat(floor)) : term) * scales;
    };
    return rounded(four(first), four(second));
  };
  // All bits flipped is the negative, less 1. From the floor, keys start near the least integer.
  const Shorts shift = takes_greater<M> ? ~rounded(splat(floor * scale + most_steps),
                                                   splat(floor * scale + most_steps))
                                        : ~terms_of(offsets[0]);
#pragma GCC unroll 1
  for (const Floats offset : offsets) {
    *terms = wrapping_sum(terms_of(offset), shift);
    terms += stride;
  }
}

/// As `DistanceBounds::tabulate`. `room` is for one vector a row.
///
/// A gap is the difference of two offsets that are together no longer than the widest gap. So a key
/// is off by at most 7 roundings of the greatest key, and two by less than the metric's tolerance.
template <class M>
bool tabulate_keys(const M metric, const TileCells& cells, const Site* sites, const RowList& rows,
                   Floats* room, Shorts* terms, CoarseKeys& keys) {
  if (metric.sensitivity() > 1) {
    return false; // The terms are not convex.
  }
  const Doubles xs = {cells.xs[0], cells.xs[cells.size - 1]};
  const Doubles ys = {cells.ys[0], cells.ys[cells.size - 1]};
  const Site middle = {{(xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2}, {}};
  const std::span offsets(room, rows.size());
  std::ranges::transform(rows, room, [&](std::uint32_t row) { return sites[row].from(middle); });
  const Floats corners = narrow(xs - middle.uv[0], ys - middle.uv[1]);
  const KeyRange range = key_range(metric, offsets, corners);

  // Where the greater term counts, both are raised to a floor. That can only make keys equal.
  const float floor = std::max(range.least - greatest_lane(corners), 0.0F);
  const float half_range =
      takes_greater<M> ? (range.greatest - floor) / 2 : range.widest_difference;
  // Steps are as fine as 16 bits allow, but no finer than a quarter of the error of floats.
  const float error = metric.tolerance() * range.greatest + metric.underflow();
  const float scale = 1 / std::max(half_range * (1 / most_steps), error / 4);
  // Comparing two keys takes four terms, each rounded by up to half a step. The error of
  // floats adds under one step, or else at most four.
  keys = {takes_greater<M>, error * scale < 0.99F ? std::int16_t{2} : std::int16_t{6}};

  const std::size_t length = cells.size / Tile::block_size;
  for (std::size_t part = 0; part < length; ++part) {
    const std::size_t at = part * Tile::block_size;
    tabulate_axis<0>(metric, offsets, cells.xs + at, middle.uv[0], floor, scale, terms + part,
                     2 * length);
    tabulate_axis<1>(metric, offsets, cells.ys + at, middle.uv[1], floor, scale,
                     terms + length + part, 2 * length);
  }
  return true;
}

} // namespace knn::inline neighbours

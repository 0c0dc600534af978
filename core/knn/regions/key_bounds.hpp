// Bounds on the keys of rows over the four quarters of a tile.
//
// Rows come as offsets (u, v, rest, w) from the tile's centre. Each is off by a few float roundings
// of its own size, plus the table's `offset_error`. Quarters are widened, and bounds given a
// margin, to cover that.
#pragma once

#include "knn/distance/metrics.hpp"
#include "knn/regions/site_table.hpp"

namespace knn::inline neighbours {

/// Where the quarters lie along one axis, from the tile's centre.
struct Extent {
  Floats middle = {};
  Floats half = {};
  /// No cell of the tile is further from its centre.
  Floats reach = {};

  Extent() = default;
  Extent(Floats low, Floats high, float offset_error) : middle((low + high) * 0.5F) {
    reach = greater(magnitude(low), magnitude(high));
    reach = greater(reach, pick<1, 0, 3, 2>(reach));
    reach = greater(reach, pick<2, 3, 0, 1>(reach));
    // The ends, the middle and an offset round by under 8 times 6e-8 of `reach` in all.
    half = (high - low) * 0.5F + (reach * 1e-6F + offset_error);
  }

  Floats nearest(Floats offset) const {
    return greater(magnitude(offset - middle) - half, Floats{});
  }
  Floats furthest(Floats offset) const { return magnitude(offset - middle) + half; }

  /// Of `|offset - x| + slope * (x - middle)` over x, for a slope from -1 to 1.
  Bounds tilted(Floats offset, Floats slope) const {
    const Floats gap = offset - middle;
    const Floats closest = lesser(greater(gap, -half), half);
    const Floats rise = slope * half;
    return {magnitude(gap - closest) + slope * closest,
            greater(magnitude(gap + half) - rise, magnitude(gap - half) + rise)};
  }
};

struct Quarters {
  Extent u;
  Extent v;
  Extent w;
  /// The absolute errors of a key and of an offset.
  float error = 0;
  float offset_error = 0;
};

/// One row's offsets, each in all four lanes.
struct Offset {
  explicit Offset(Floats packed)
      : u(pick<0, 0, 0, 0>(packed)), v(pick<1, 1, 1, 1>(packed)), rest(pick<2, 2, 2, 2>(packed)),
        w(pick<3, 3, 3, 3>(packed)) {}
  /// From memory, which takes no shuffles.
  explicit Offset(const float* packed)
      : u(splat(packed[0])), v(splat(packed[1])), rest(splat(packed[2])), w(splat(packed[3])) {}
  Floats u, v, rest, w;
};

/// By the nearest and the furthest corner, which holds for any metric.
template <bool HasW, class M>
void enclose_keys(const M& metric, const Quarters& tile, Offsets offsets, Bounds* bounds) {
  const auto [u, v, w, error, offset_error] = tile;
  const Floats shrink = splat(1 - metric.tolerance());
  const Floats grow = splat(1 + metric.tolerance());
  for (const std::uint32_t number : offsets.rows) {
    const Offset row(offsets.of(number));
    const auto key = [&](Floats du, Floats dv, Floats dw) {
      const Floats flat = metric.join(metric.join(metric.term(du), metric.term(dv)), row.rest);
      return HasW ? metric.join(flat, metric.term(dw)) : flat;
    };
    const Floats low = key(u.nearest(row.u), v.nearest(row.v), w.nearest(row.w));
    const Floats high = key(u.furthest(row.u), v.furthest(row.v), w.furthest(row.w));
    *bounds++ = {greater(low * shrink - error, Floats{}), high * grow + error};
  }
}

/// The mean of something over a sample of the rows. Any value gives true bounds.
template <class Of> Offset sampled_mean(Offsets offsets, Of of) {
  constexpr std::size_t most = 16;
  const std::size_t count = std::min(offsets.rows.size(), most);
  const std::size_t stride = std::max<std::size_t>(offsets.rows.size() / most, 1);
  Floats sum = {};
  for (std::size_t i = 0; i < count; ++i) {
    sum += of(offsets.of(offsets.rows[i * stride]));
  }
  return Offset(sum / static_cast<float>(std::max<std::size_t>(count, 1)));
}

inline Floats signs_of(Floats values) { return to_floats((values < 0) - (values > 0)); }

template <bool HasW, class M>
void compare_keys(const M& metric, const Quarters& tile, Offsets offsets, Bounds* bounds) {
  enclose_keys<HasW>(metric, tile, offsets, bounds);
}

/// Less the squared distance to a pivot among the rows, a squared distance is linear in the cell.
///
/// Additions set its pace, so it moves the tile to the rows' coordinates, not each row to the
/// tile's. A middle is then off by two roundings of the table's reach, which `half` allows for.
template <bool HasW>
void compare_keys(const Euclidean& metric, const Quarters& tile, Offsets offsets, Bounds* bounds) {
  const auto [u, v, w, error, offset_error] = tile;
  const Offset centre(offsets.centre);
  const Offset mean = sampled_mean(offsets, [](Floats offset) { return offset; });
  const Floats middles[] = {centre.u + u.middle, centre.v + v.middle, centre.w + w.middle};
  // Where the rows surround the tile, each quarter is best off with its own middle.
  const auto beyond = [](const Extent& axis, Floats offset) {
    return offset - lesser(greater(offset, -axis.reach), axis.reach);
  };
  const Floats pivots[] = {middles[0] + beyond(u, mean.u), middles[1] + beyond(v, mean.v),
                           middles[2] + beyond(w, mean.w)};
  const Floats widths[] = {2 * u.half, 2 * v.half, 2 * w.half};
  // Moving a row by s changes a squared distance d^2 by 2ds <= t d^2 + s^2 / t, for any t. Here s
  // is `offset_error` on three axes and t the metric's tolerance. A second t covers rounding.
  const Floats tolerance = splat(2 * metric.tolerance());
  const Floats shrink = 1 - tolerance;
  const Floats grow = 1 + tolerance;
  const Floats margin = (error + 4 / metric.tolerance() * offset_error * offset_error) +
                        tolerance * (u.reach * u.reach + v.reach * v.reach + w.reach * w.reach);
  // V8 builds the mask of `magnitude` anew each time. A width has no sign, so this is the same.
  const Ints unsigned_bits = bits_of(widths[0]) | 0x7FFFFFFF;
  const auto apart = [=](Floats a, Floats b) { return where(unsigned_bits, a - b); };
  for (const std::uint32_t number : offsets.rows) {
    const Offset row(reinterpret_cast<const float*>(&offsets.sites[number]));
    Floats key = metric.term(row.u - middles[0]) + metric.term(row.v - middles[1]) + row.rest;
    Floats swing =
        apart(row.u, pivots[0]) * widths[0] + margin + apart(row.v, pivots[1]) * widths[1];
    if constexpr (HasW) {
      key += metric.term(row.w - middles[2]);
      swing += apart(row.w, pivots[2]) * widths[2];
    }
    *bounds++ = {key * shrink - swing, key * grow + swing};
  }
}

/// Twice the error of two offsets, each `offset_error` and a few roundings of `high` and the reach.
inline Bounds with_margin(Floats low, Floats high, Floats tolerance, const Quarters& tile) {
  const Floats margin =
      high * tolerance +
      (tile.error + 4 * (tile.offset_error + tolerance * (tile.u.reach + tile.v.reach)));
  return {low - margin, high + margin};
}

/// Less the mean slope, the distances to rows that all lie to one side do not vary at all.
template <bool HasW>
void compare_keys(const Manhattan& metric, const Quarters& tile, Offsets offsets, Bounds* bounds) {
  const Quarters quarters = tile;
  const Offset slope = sampled_mean(offsets, signs_of);
  for (const std::uint32_t number : offsets.rows) {
    const Offset row(offsets.of(number));
    const Bounds u = quarters.u.tilted(row.u, slope.u);
    const Bounds v = quarters.v.tilted(row.v, slope.v);
    *bounds++ = with_margin(u.low + v.low + row.rest, u.high + v.high + row.rest,
                            splat(metric.tolerance()), quarters);
  }
}

/// The same, with a row's slope along its widest gap. A tilt moves the other gaps by its `rise`.
template <bool HasW>
void compare_keys(const Chebyshev& metric, const Quarters& tile, Offsets offsets, Bounds* bounds) {
  const Quarters quarters = tile;
  const Offset slope = sampled_mean(offsets, [](Floats offset) {
    const Floats size = magnitude(offset);
    return where(size > greater(pick<1, 0, 2, 3>(size), pick<2, 2, 2, 2>(size)), signs_of(offset));
  });
  const Floats u_rise = magnitude(slope.u) * quarters.u.half;
  const Floats v_rise = magnitude(slope.v) * quarters.v.half;
  for (const std::uint32_t number : offsets.rows) {
    const Offset row(offsets.of(number));
    const Bounds u = quarters.u.tilted(row.u, slope.u);
    const Bounds v = quarters.v.tilted(row.v, slope.v);
    *bounds++ = with_margin(
        greater(greater(u.low - v_rise, v.low - u_rise), row.rest - (u_rise + v_rise)),
        greater(greater(u.high + v_rise, v.high + u_rise), row.rest + (u_rise + v_rise)),
        splat(metric.tolerance()), quarters);
  }
}

} // namespace knn::inline neighbours

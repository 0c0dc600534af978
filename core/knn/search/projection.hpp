// Sums up a point of many dimensions in a few 16-bit coordinates, whose gaps give a lower bound on
// distances. The coordinates come in stages, each a closer bound than the one before. Whatever the
// axes or groups are, the bound holds: only the speed of a search depends on them.
//
// A point is first rounded to whole steps from a centre, and cut off at a box. Then:
//
// For `Norm::sum`, a coordinate is the mean of a group of g dimensions, rounded down. The gap of
// two sums is at most the sum of the gaps, so g times a stage's score is at most the distance in
// steps, plus 1 for each dimension (two roundings of 1/2), plus g for each coordinate.
//
// For `Norm::squares`, a point outside a ball is pulled onto it, and rounded again to give u. Like
// the cut, that moves no two points apart, since it goes to the nearest point of a convex set. The
// axes are the rows of a matrix A that is checked to lengthen no vector. So I - A'A has a square
// root R, and u -> (Au, Ru) keeps every distance. A stage's coordinates are Au for the axes so far,
// and |Ru|, whose square is |u|^2 - |Au|^2. Both are exact in integers, and by the triangle
// inequality their gaps are no longer than that of u. With d dimensions, the two roundings of two
// points add at most 2 sqrt(d) steps. The m coordinates are then rounded to units of four steps,
// which adds at most sqrt(m) units.
#pragma once

#include "base/feature_matrix.hpp"
#include "knn/search/integers.hpp"
#include "knn/search/points.hpp"
#include "knn/search/quantiser.hpp"

#include <optional>

namespace knn::inline neighbours {

/// The first step: from points to integers.
struct Rounding {
  /// Keeps a product with an axis within 31 bits, and a gap of two coordinates within 15.
  static constexpr double radius = 63'000;

  Norm norm = Norm::squares;
  Quantiser quantiser;
  /// Only where the points are bytes, the origin too, and a unit is a whole number of steps.
  std::vector<std::int16_t> byte_origin{};

  void round(Row point, Shorts* rounded) const;
  /// The same for a training row. `buffer` is as for `Points::read`.
  void round(const Points& points, std::size_t row, std::vector<double>& buffer,
             Shorts* rounded) const;
  std::size_t dimensions() const { return quantiser.origin.size(); }
  std::size_t width() const { return ShortRows::width_for(dimensions()); }
};

class Projection {
public:
  /// An axis of length 1 has this length in integers.
  static constexpr double axis_unit = 32'768;
  static constexpr std::size_t first_axes = 15;
  static constexpr std::size_t stage_axes = 30;

  /// `axes` has a row for each of `first_axes`, whole stages of `stage_axes`, and zeros up to a
  /// multiple of 4. As a matrix it lengthens no vector by more than `axis_unit`.
  Projection(Rounding rounding, ShortRows axes);
  /// `grouped` lists the dimensions so that every aligned run of 2, 4, 8... is a group. The number
  /// of dimensions stands for a place that is empty.
  Projection(Rounding rounding, std::vector<std::uint32_t> grouped);

  struct Stage {
    /// Coordinates that are in use, and the vectors that hold them.
    std::size_t size = 0;
    std::size_t width = 0;
    /// A coordinate's unit is this many steps.
    std::size_t unit = 0;
    /// What rounding can add to the norm of the gaps, in those units.
    double allowance = 0;
  };
  const std::vector<Stage>& stages() const { return stages_; }
  const Rounding& rounding() const { return rounding_; }
  Norm norm() const { return rounding_.norm; }
  /// Steps of `WorkMeter` for one point.
  std::size_t cost() const;

  /// One table for each of the first `stages`.
  using Coordinates = std::vector<ShortRows>;
  Coordinates room_for(std::size_t rows, std::size_t stages) const;
  /// Writes the coordinates of the first `count` of `rounded`, from row `place` on.
  void project(const ShortRows& rounded, std::size_t count, Coordinates& coordinates,
               std::size_t place, std::vector<std::int32_t>& buffer) const;

  /// The most that a stage's gaps can measure for two points within `reach` of each other.
  double reach_at(std::size_t stage, double reach) const {
    const Stage& at = stages_[stage];
    return reach * rounding_.quantiser.steps_per_unit / static_cast<double>(at.unit) + at.allowance;
  }

private:
  void onto_axes(const Shorts* rounded, const std::int32_t* products, Coordinates& coordinates,
                 std::size_t place) const;
  void into_groups(const std::int16_t* rounded, std::int32_t* sums, Coordinates& coordinates,
                   std::size_t place) const;

  Rounding rounding_;
  ShortRows axes_;
  std::vector<std::uint32_t> grouped_;
  std::vector<Stage> stages_;
};

/// Holds the room that projecting takes. The projection must outlive it.
class Projector {
public:
  /// So many rows at once share each fetch of the axes.
  static constexpr std::size_t batch = 16;

  explicit Projector(const Projection& projection)
      : projection_(projection), rounded_(batch, projection.rounding().width()) {}

  /// Writes the first rows of `coordinates`, for at most `batch` points that follow one another.
  void project(Row points, Projection::Coordinates& coordinates);
  /// Adds a row to `coordinates` for each of these training rows, at most `batch` of them.
  void append(const Points& points, std::span<const std::size_t> rows,
              Projection::Coordinates& coordinates);

private:
  const Projection& projection_;
  ShortRows rounded_;
  std::vector<double> point_;
  std::vector<std::int32_t> buffer_;
};

/// The score at a stage after the first, given that at the one before.
template <Norm Kind>
std::int32_t later_score(const Shorts* a, const Shorts* b, std::size_t width, std::int32_t before) {
  Ints total = {};
  if constexpr (Kind == Norm::squares) {
    // The last coordinate is the length that the stage before had left over, and is taken back.
    for (std::size_t i = 0; i < 3; ++i) {
      total = add_gaps<Kind>(total, a[i] - b[i]);
    }
    const Shorts gaps = a[3] - b[3];
    total += pair_products(gaps, gaps * Shorts{1, 1, 1, 1, 1, 1, 1, -1});
    return before + joint_score<Kind>(total);
  } else {
    for (std::size_t i = 0; i < width; ++i) {
      total = add_gaps<Kind>(total, a[i] - b[i]);
    }
    return joint_score<Kind>(total);
  }
}

/// The same at any stage.
template <Norm Kind>
std::int32_t score_at(std::size_t stage, const Shorts* a, const Shorts* b, std::size_t width,
                      std::int32_t before) {
  if (stage > 0) {
    return later_score<Kind>(a, b, width, before);
  }
  Ints total = {};
  for (std::size_t i = 0; i < width; ++i) {
    total = add_gaps<Kind>(total, a[i] - b[i]);
  }
  return joint_score<Kind>(total);
}

/// Fitted to a sample of the points. Nothing if the metric has no such bound, or if a trial shows
/// that searching by it would take longer than by the dimensions themselves.
Job<std::optional<Projection>> fit_projection(Points points);

} // namespace knn::inline neighbours

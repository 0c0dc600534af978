// Measures from tiles and cells to training rows in floats, with bounds on the error. It is the
// only part of the tile engine that knows the metric.
#pragma once

#include "knn/regions.hpp"
#include "knn/regions/site_table.hpp"

#include <memory>

namespace knn::inline neighbours {

/// Keys in 16-bit integers, less some function of the cell that is the same for all rows. Each is
/// the `wrapping_sum` of a term for its column and one for its row, or else the greater of the two.
struct CoarseKeys {
  bool takes_greater = false;
  /// Two that differ by more than this are in the right order.
  std::int16_t margin = 0;
};

/// A key orders rows as their distances do. Each function writes one entry for each of `rows`.
class DistanceBounds {
public:
  virtual ~DistanceBounds() = default;

  /// Bounds the key less some function of the cell that is the same for all of `rows`. That serves
  /// as well for ordering them, and is much tighter where they all lie to one side. No upper bound
  /// is negative.
  virtual void compare(const Tile& tile, const RowList& rows, Bounds* bounds) = 0;

  /// Bounds the key itself.
  virtual void enclose(const Tile& tile, const RowList& rows, Bounds* bounds) = 0;

  /// The keys at the cells of a leaf. Two that differ by more than `tolerance` times the smaller,
  /// plus the number returned, are in the right order.
  virtual float measure(const Tile& leaf, const RowList& rows, Block<Floats>* keys) = 0;

  /// Distances times `unit`, each within a relative `tolerance` of the one for its key.
  virtual void to_distances(const Floats* keys, std::size_t count, Floats* distances) const = 0;

  /// For each row, the terms of the tile's columns and then of its rows. False if there are none.
  virtual bool tabulate(const Tile& /*tile*/, const RowList& /*rows*/, Shorts* /*terms*/,
                        CoarseKeys& /*keys*/) {
    return false;
  }

  /// Removes some of the ascending `rows` that `wanted` earlier ones are never further than, though
  /// they may tie all over the tile. Returns how many are left.
  virtual std::size_t drop_tied(const Tile& /*tile*/, std::span<std::uint32_t> rows,
                                std::size_t /*wanted*/) {
    return rows.size();
  }

  virtual std::span<const Site> sites() const = 0;

  float tolerance = 0;
  /// How many times the relative error of a key that of its distance can be.
  float sensitivity = 1;
  double unit = 1;
  /// Whether `drop_tied` may be called.
  bool ties_over_areas = false;
};

/// To these rows of the model, from the cells of the root tile. Null where tiles do not apply: on a
/// line, under Hamming, or beyond the range of floats. Both must outlive the job.
Job<std::unique_ptr<DistanceBounds>> make_distance_bounds(const RegionMap* map, RowList rows);

/// The same to a few points of the model's space.
std::unique_ptr<DistanceBounds> distance_bounds_to(const RegionMap& map, const Matrix& points);

} // namespace knn::inline neighbours

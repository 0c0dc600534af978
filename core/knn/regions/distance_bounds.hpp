// Measures from tiles and cells to training rows in floats, with bounds on the error. It is the
// only part of the tile engine that knows the metric.
#pragma once

#include "knn/regions.hpp"
#include "knn/regions/tile.hpp"

#include <memory>

namespace knn::inline neighbours {

/// A key orders rows as their distances do. Each function writes one entry for each of `rows`.
class DistanceBounds {
public:
  virtual ~DistanceBounds() = default;

  /// Bounds the key less some function of the cell that is the same for all of `rows`. That serves
  /// as well for ordering them, and is much tighter where they all lie to one side.
  virtual void compare(Tile tile, RowList rows, Bounds* bounds) = 0;

  /// Bounds the key itself.
  virtual void enclose(Tile tile, RowList rows, Bounds* bounds) = 0;

  /// The keys at the cells of a leaf. Two that differ by more than `tolerance` times the smaller,
  /// plus the number returned, are in the right order.
  virtual float measure(Tile leaf, RowList rows, Block<Floats>* keys) = 0;

  /// Distances times `unit`, each within a relative `tolerance` of the one for its key.
  virtual void to_distances(const Floats* keys, std::size_t count, Floats* distances) const = 0;

  float tolerance = 0;
  /// How many times the relative error of a key that of its distance can be.
  float sensitivity = 1;
  double unit = 1;
};

/// For the model's rows, followed by `extra_points` of its space, over `size` by `size` cells. Null
/// where tiles do not apply: on a line, under Hamming, or beyond the range of floats.
/// `map` must outlive the job.
Job<std::unique_ptr<DistanceBounds>> make_distance_bounds(const RegionMap* map, std::size_t size,
                                                          Matrix extra_points);

} // namespace knn::inline neighbours

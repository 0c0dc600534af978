// Settles in doubles, with a search's own arithmetic, whatever floats leave in doubt.
#pragma once

#include "base/work_meter.hpp"
#include "knn/regions/duplicates.hpp"
#include "knn/regions/layers.hpp"
#include "knn/regions/reduced_rows.hpp"
#include "knn/search/nearest_rows.hpp"

namespace knn::inline neighbours {

class ExactCells {
public:
  /// All must outlive it.
  ExactCells(const RegionMap& map, const WalkedRows& rows, WorkMeter& meter);

  /// The k nearest to a cell of the rows in both lists. The next call overwrites them.
  std::span<const Neighbour> nearest(std::size_t x, std::size_t y, std::size_t k, RowList rows,
                                     RowList more_rows = {});

  Paint paint(std::size_t x, std::size_t y, const Candidates& candidates);

  /// For each of `rows`, its measure from each of the 16 cells of a leaf.
  void measure_leaf(const Tile& leaf, RowList rows, double* measures);

private:
  /// Makes the cell the query, and point `slot` of `points_` its point.
  void place(std::size_t x, std::size_t y, std::size_t slot);
  /// A row's measures from the first `count` of `points_`.
  template <class M>
  void measure(const M& metric, std::uint32_t row, std::size_t count, double* measures);
  /// Writes the first `count` of `points_` into `reduced_points_` as that row needs them, or unless
  /// `shown` clears them again.
  const double* spread(const ReducedRow& reduced, std::size_t count, bool shown);

  const RegionMap& map_;
  const WalkedRows& rows_;
  WorkMeter& meter_;
  std::vector<double> xs_;
  std::vector<double> ys_;
  std::vector<double> query_;
  ReducedRows reduced_;
  /// Whether rows are measured as they are, from whole points, rather than reduced.
  bool measures_points_;
  /// Up to a leaf's cells: their whole points, or else their positions along the axes.
  Matrix points_;
  /// All 0 between calls. Room for the points that a reduced row is measured from.
  Scratch<double> reduced_points_;
  NearestRows nearest_;
  std::vector<Neighbour> neighbours_;
  Voter voter_;
};

} // namespace knn::inline neighbours

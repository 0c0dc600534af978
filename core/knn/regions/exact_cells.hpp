// Settles in doubles, with a search's own arithmetic, whatever floats leave in doubt.
#pragma once

#include "base/work_meter.hpp"
#include "knn/regions/layers.hpp"
#include "knn/regions/tile.hpp"
#include "knn/search/nearest_rows.hpp"

namespace knn::inline neighbours {

class ExactCells {
public:
  /// Both must outlive it.
  ExactCells(const RegionMap& map, WorkMeter& meter);

  /// The k nearest to a cell of the rows in both lists. The next call overwrites them.
  std::span<const Neighbour> nearest(std::size_t x, std::size_t y, std::size_t k, RowList rows,
                                     RowList more_rows = {});

  Paint paint(std::size_t x, std::size_t y, const Candidates& candidates);

private:
  const RegionMap& map_;
  WorkMeter& meter_;
  std::vector<double> xs_;
  std::vector<double> ys_;
  std::vector<double> query_;
  std::vector<double> point_;
  bool is_identity_;
  NearestRows nearest_;
  Voter voter_;
};

} // namespace knn::inline neighbours

// Duplicates are rows that are exactly as far as each other from every cell, so that no bound can
// ever tell them apart: rows at one point, but also people of one age from other towns.
#pragma once

#include "knn/regions/distance_bounds.hpp"

namespace knn::inline neighbours {

/// The rows that a picture is painted from. The tile engine numbers them by their places here.
struct WalkedRows {
  /// Ascending.
  std::vector<std::uint32_t> in_model;
  /// For each, the first of its duplicates.
  std::vector<std::uint32_t> first_of;
  /// Those that can be a neighbour, ascending: of each set of duplicates only the first k.
  std::vector<std::uint32_t> eligible;
  bool has_duplicates = false;
};

/// `sites` are those of the model's `rows`, which ascend. They and `map` must outlive the job.
Job<WalkedRows> find_duplicates(const RegionMap* map, std::vector<std::uint32_t> rows,
                                std::span<const Site> sites);

} // namespace knn::inline neighbours

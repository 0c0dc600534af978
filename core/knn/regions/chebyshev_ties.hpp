// Under Chebyshev, rows whose widest gaps are the same gap tie over whole areas: all that differ
// from the slice in one yes/no feature, say.
#pragma once

#include "knn/regions/site_table.hpp"

namespace knn::inline neighbours {

/// As `DistanceBounds::drop_tied`.
std::size_t drop_chebyshev_ties(TileCells cells, std::span<const Site> sites,
                                std::span<std::uint32_t> rows, std::size_t wanted);

} // namespace knn::inline neighbours

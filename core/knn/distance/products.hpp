// Products of matrices of doubles, for whitening.
#pragma once

#include "base/matrix.hpp"

namespace knn::inline neighbours {

/// The left side of a product: entry (row, i) is `first[row * row_step + i * step]`.
struct Factors {
  const double* first = nullptr;
  std::size_t row_step = 0;
  std::size_t step = 0;
};

/// Adds `left` times `right` to `sums`, from `first_column` on. Both spans are rows of `columns`.
/// Each entry takes its terms in order, so it comes out the same whatever rows are done with it.
void add_product(std::span<double> sums, Factors left, Row right, std::size_t columns,
                 std::size_t first_column = 0);

} // namespace knn::inline neighbours

#include "knn/distance/products.hpp"

#include "knn/simd.hpp"

namespace knn::inline neighbours {
namespace {

/// Two rows by four terms is as much as sixteen registers hold.
template <std::size_t Rows, std::size_t Terms>
void add_tile(double* sums, Factors left, const double* right, std::size_t columns,
              std::size_t column) {
  Doubles factors[Rows][Terms];
  for (std::size_t row = 0; row < Rows; ++row) {
    for (std::size_t i = 0; i < Terms; ++i) {
      const double factor = left.first[row * left.row_step + i * left.step];
      factors[row][i] = Doubles{factor, factor};
    }
  }
#pragma GCC unroll 1
  for (; column + 2 <= columns; column += 2) {
    Doubles totals[Rows];
    for (std::size_t row = 0; row < Rows; ++row) {
      totals[row] = two_at(sums + row * columns + column);
    }
    for (std::size_t i = 0; i < Terms; ++i) {
      const Doubles two = two_at(right + i * columns + column);
      for (std::size_t row = 0; row < Rows; ++row) {
        totals[row] += factors[row][i] * two;
      }
    }
    for (std::size_t row = 0; row < Rows; ++row) {
      store(sums + row * columns + column, totals[row]);
    }
  }
  for (std::size_t row = 0; row < Rows && column < columns; ++row) {
    for (std::size_t i = 0; i < Terms; ++i) {
      sums[row * columns + column] += factors[row][i][0] * right[i * columns + column];
    }
  }
}

template <std::size_t Terms>
void add_terms(std::span<double> sums, Factors left, const double* right, std::size_t columns,
               std::size_t column) {
  double* row = sums.data();
  double* const end = row + sums.size();
  for (; static_cast<std::size_t>(end - row) >= 2 * columns;
       row += 2 * columns, left.first += 2 * left.row_step) {
    add_tile<2, Terms>(row, left, right, columns, column);
  }
  if (row != end) {
    add_tile<1, Terms>(row, left, right, columns, column);
  }
}

} // namespace

void add_product(std::span<double> sums, Factors left, Row right, std::size_t columns,
                 std::size_t first_column) {
  const std::size_t terms = right.size() / columns;
  const auto from = [&](std::size_t i) {
    return Factors{left.first + i * left.step, left.row_step, left.step};
  };
  std::size_t i = 0;
  for (; i + 4 <= terms; i += 4) {
    add_terms<4>(sums, from(i), &right[i * columns], columns, first_column);
  }
  for (; i < terms; ++i) {
    add_terms<1>(sums, from(i), &right[i * columns], columns, first_column);
  }
}

} // namespace knn::inline neighbours

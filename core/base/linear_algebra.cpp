// Eigen's own solvers cannot pause, and take a second at 784 features. So the outer loops are here,
// and each of their steps is Eigen's.
#include "base/linear_algebra.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"

// Sums in the same order on every processor, and no streams.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_IO
#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace knn::inline base {
namespace {

using Eigen::Index;
using Eigen::VectorXd;
using Vector = Eigen::Map<VectorXd>;
using Block = Eigen::Map<Eigen::MatrixXd, 0, Eigen::OuterStride<>>;

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// Eigen stores column after column, so it sees the transpose.
Block transposed(Matrix& matrix) {
  const auto columns = static_cast<Index>(matrix.columns());
  return {matrix.values().data(), columns, static_cast<Index>(matrix.rows()),
          Eigen::OuterStride<>(columns)};
}

Vector column_from(Block matrix, Index row, Index column) {
  return {matrix.data() + column * matrix.outerStride() + row, matrix.rows() - row};
}

Block corner_from(Block matrix, Index row, Index column) {
  return {column_from(matrix, row, column).data(), matrix.rows() - row, matrix.cols() - column,
          Eigen::OuterStride<>(matrix.outerStride())};
}

/// The Householder reflection that turns a vector into a multiple of the first axis. That multiple
/// replaces the vector's first entry, and the reflection lives in the others.
class Reflection {
public:
  explicit Reflection(Vector vector) : essential_(vector.data() + 1, vector.size() - 1) {
    // Squares of numbers that are all tiny would vanish.
    const double unit = std::max(vector.cwiseAbs().maxCoeff(), std::numeric_limits<double>::min());
    vector /= unit;
    double first = 0;
    vector.makeHouseholderInPlace(tau_, first);
    vector[0] = first * unit;
  }

  void apply_to(Block columns) const {
    for (Index i = 0; i < columns.cols(); ++i) {
      Vector rest = column_from(columns, 1, i);
      const double along = tau_ * (columns(0, i) + essential_.dot(rest));
      columns(0, i) -= along;
      rest -= along * essential_;
    }
  }

private:
  Vector essential_;
  double tau_ = 0;
};

void transpose_square(Block square) {
  for (Index i = 0; i < square.rows(); ++i) {
    for (Index j = 0; j < i; ++j) {
      std::swap(square(i, j), square(j, i));
    }
  }
}

/// Q T Q', where T has `diagonal` and `beside` it, and the rows of `basis` are the columns of Q.
struct Tridiagonal {
  std::vector<double> diagonal;
  std::vector<double> beside;
  Matrix basis;
};

Job<Tridiagonal> tridiagonalise(Matrix symmetric) {
  const std::size_t size = symmetric.rows();
  Tridiagonal form{std::vector<double>(size), std::vector<double>(size), Matrix(size, size)};
  const Block matrix = transposed(symmetric);
  std::vector<Reflection> reflections;
  WorkMeter meter;
  for (std::size_t i = 0; i < size; ++i) {
    form.diagonal[i] = symmetric(i, i);
    form.basis(i, i) = 1;
    if (const auto next = static_cast<Index>(i + 1); i + 1 < size) {
      reflections.emplace_back(column_from(matrix, next, next - 1));
      form.beside[i] = symmetric(i, i + 1);
      const Block rest = corner_from(matrix, next, next);
      reflections.back().apply_to(rest);
      transpose_square(rest);
      reflections.back().apply_to(rest);
    }
    if (meter.due_after(4 * (size - i) * (size - i))) {
      co_yield 0.7 * share_of(i, size);
    }
  }
  for (auto i = static_cast<Index>(reflections.size()); i > 0; --i) {
    reflections[i - 1].apply_to(corner_from(transposed(form.basis), i, i));
    if (meter.due_after((size - i) * (size - i))) {
      co_yield 1 - 0.3 * share_of(i, size);
    }
  }
  co_return form;
}

/// An upper triangle with the same least-squares solutions, stored transposed. Its last column is
/// the right-hand side.
Job<Matrix> triangularise(std::size_t equations, std::size_t unknowns, EquationSource source) {
  constexpr std::size_t batch = 64;
  const std::size_t width = unknowns + 1;
  Matrix triangle(width, unknowns);
  std::vector<double> equation(width);
  WorkMeter meter;
  for (std::size_t first = 0; first < equations; first += batch) {
    // Below a row of the triangle, which takes the first place, stand the new equations.
    Matrix stack(width, 1 + std::min(batch, equations - first));
    for (std::size_t place = 1; place < stack.columns(); ++place) {
      source(first + place - 1, equation);
      for (std::size_t j = 0; j < width; ++j) {
        stack(j, place) = equation[j];
      }
    }
    for (std::size_t i = 0; i < unknowns; ++i) {
      for (std::size_t j = i; j < width; ++j) {
        stack(j, 0) = triangle(j, i);
      }
      Reflection(column_from(transposed(stack), 0, static_cast<Index>(i)))
          .apply_to(corner_from(transposed(stack), 0, static_cast<Index>(i + 1)));
      for (std::size_t j = i; j < width; ++j) {
        triangle(j, i) = stack(j, 0);
      }
      if (meter.due_after(2 * batch * (width - i + 4))) {
        co_yield share_of(first, equations);
      }
    }
  }
  co_return triangle;
}

/// Independent equations, one a row, each starting one unknown further on than the last.
struct Echelon {
  Matrix coefficients;
  std::vector<double> right_side;
  /// The unknown that each column belongs to.
  std::vector<std::size_t> order;
};

/// QR with column pivoting, of columns that are first brought to one size.
Job<Echelon> drop_dependent(Matrix triangle) {
  // Far above rounding, which centring a column of large, close values magnifies.
  constexpr double least_independent_part = 1e-9;
  const std::size_t size = triangle.columns();
  Block matrix = transposed(triangle);
  std::vector<double> units(size);
  std::vector<std::size_t> order(size);
  std::iota(order.begin(), order.end(), 0);
  for (Index j = 0; j < matrix.rows(); ++j) {
    Vector column = column_from(matrix, 0, j);
    units[j] = std::max(column.cwiseAbs().maxCoeff(), std::numeric_limits<double>::min());
    column /= units[j];
  }
  WorkMeter meter;
  Index rank = 0;
  for (; rank < matrix.rows(); ++rank) {
    std::pair longest(0.0, rank);
    for (Index j = rank; j < matrix.rows(); ++j) {
      longest = std::max(longest, {column_from(matrix, rank, j).norm(), j});
    }
    if (longest.first <= least_independent_part) {
      break;
    }
    std::ranges::swap_ranges(triangle.row(rank), triangle.row(longest.second));
    std::swap(order[rank], order[longest.second]);
    Reflection(column_from(matrix, rank, rank)).apply_to(corner_from(matrix, rank, rank + 1));
    if (meter.due_after(3 * size * (size - rank))) {
      co_yield share_of(rank, size);
    }
  }
  Echelon echelon{Matrix(rank, size), {}, std::move(order)};
  for (std::size_t i = 0; i < echelon.coefficients.rows(); ++i) {
    for (std::size_t j = i; j < size; ++j) {
      echelon.coefficients(i, j) = triangle(j, i) * units[echelon.order[j]];
    }
    echelon.right_side.push_back(triangle(size, i));
  }
  co_return echelon;
}

} // namespace

Job<Eigensystem> symmetric_eigensystem(Matrix symmetric) {
  const std::size_t size = symmetric.rows();
  Vector entries(symmetric.values().data(), static_cast<Index>(size * size));
  const double unit = std::max(entries.cwiseAbs().maxCoeff(), std::numeric_limits<double>::min());
  entries /= unit;
  KNN_AWAIT(form, tridiagonalise(std::move(symmetric)), 0, 0.5);

  const auto splits_after = [&](std::size_t i) {
    const double neighbours = std::abs(form.diagonal[i]) + std::abs(form.diagonal[i + 1]);
    return std::abs(form.beside[i]) <= epsilon * std::max(neighbours, epsilon);
  };
  WorkMeter meter;
  // Two or three steps settle a value. The limit is LAPACK's.
  for (std::size_t end = size - 1, steps_left = 30 * size; end > 0 && steps_left > 0;) {
    std::size_t start = end;
    while (start > 0 && !splits_after(start - 1)) {
      --start;
    }
    if (start == end) {
      --end;
      continue;
    }
    Eigen::internal::tridiagonal_qr_step<Eigen::ColMajor>(
        form.diagonal.data(), form.beside.data(), static_cast<Index>(start),
        static_cast<Index>(end), form.basis.values().data(), static_cast<Index>(size));
    --steps_left;
    if (meter.due_after(2 * size * (end - start))) {
      co_yield 1 - share_of(end, 2 * size);
    }
  }

  Eigensystem system{std::move(form.diagonal), std::move(form.basis)};
  for (std::size_t i = 0; i < size; ++i) {
    const auto largest = std::max_element(system.values.begin() + i, system.values.end());
    std::ranges::swap_ranges(system.vectors.row(i),
                             system.vectors.row(largest - system.values.begin()));
    std::swap(system.values[i], *largest);
    system.values[i] *= unit;
  }
  co_return system;
}

Job<Matrix> cholesky_factor(Matrix symmetric) {
  Block lower = transposed(symmetric);
  WorkMeter meter;
  for (Index i = 0; i < lower.cols(); ++i) {
    Vector column = column_from(lower, i, i);
    const double least_pivot = 1e-13 * column[0];
    for (Index known = 0; known < i; ++known) {
      if (const double factor = lower(i, known); factor != 0) {
        column -= factor * column_from(lower, i, known);
      }
    }
    column[0] = std::max(column[0], least_pivot);
    column /= std::sqrt(column[0]);
    if (meter.due_after(i * column.size())) {
      co_yield share_of(i, symmetric.rows());
    }
  }
  co_return symmetric;
}

void cholesky_solve(const Matrix& factor, std::span<double> b) {
  const auto count_after = [&](std::size_t i) { return static_cast<Index>(b.size() - i - 1); };
  const auto after_diagonal = [&](std::size_t i) {
    return Eigen::Map<const VectorXd>(factor.row(i).data() + i + 1, count_after(i));
  };
  for (std::size_t i = 0; i < b.size(); ++i) {
    b[i] /= factor(i, i);
    Vector(b.data() + i + 1, count_after(i)) -= b[i] * after_diagonal(i);
  }
  for (std::size_t i = b.size(); i-- > 0;) {
    b[i] = (b[i] - Vector(b.data() + i + 1, count_after(i)).dot(after_diagonal(i))) / factor(i, i);
  }
}

Job<std::vector<double>> least_squares(std::size_t equations, std::size_t unknowns,
                                       EquationSource source) {
  KNN_AWAIT(triangle, triangularise(equations, unknowns, std::move(source)), 0, 0.9);
  KNN_AWAIT(echelon, drop_dependent(std::move(triangle)), 0.9, 0.95);

  // From the last equation up, a reflection gathers its free unknowns into its own first one. The
  // shortest solution leaves the free ones at 0. This is a complete orthogonal decomposition.
  Matrix& rows = echelon.coefficients;
  const std::size_t rank = rows.rows();
  Matrix tails(rank, 1 + unknowns - rank);
  for (std::size_t i = 0; i < rank; ++i) {
    std::ranges::copy(rows.row(i).subspan(rank), tails.row(i).begin() + 1);
  }
  std::vector<Reflection> reflections;
  WorkMeter meter;
  for (std::size_t i = rank; i-- > 0;) {
    for (std::size_t above = 0; above <= i; ++above) {
      tails(above, 0) = rows(above, i);
    }
    Block all = transposed(tails);
    reflections.emplace_back(column_from(all, 0, static_cast<Index>(i)));
    reflections.back().apply_to(
        {all.data(), all.rows(), static_cast<Index>(i), Eigen::OuterStride<>(all.rows())});
    for (std::size_t above = 0; above <= i; ++above) {
      rows(above, i) = tails(above, 0);
    }
    if (meter.due_after(2 * i * (tails.columns() + 4))) {
      co_yield 0.95;
    }
  }
  std::vector<double>& leading = echelon.right_side;
  for (std::size_t i = rank; i-- > 0;) {
    for (std::size_t j = i + 1; j < rank; ++j) {
      leading[i] -= rows(i, j) * leading[j];
    }
    leading[i] /= rows(i, i);
  }

  std::vector<double> shortest(unknowns);
  Matrix tail(1, tails.columns());
  for (std::size_t i = 0; i < rank; ++i) {
    tail(0, 0) = leading[i];
    reflections[rank - 1 - i].apply_to(transposed(tail));
    shortest[echelon.order[i]] = tail(0, 0);
  }
  for (std::size_t i = rank; i < unknowns; ++i) {
    shortest[echelon.order[i]] = tail(0, 1 + i - rank);
  }
  co_return shortest;
}

} // namespace knn::inline base

// Eigen's own solvers cannot pause, and take a second at 784 features. So the outer loops are here,
// and their steps are Eigen's, except those that take the time.
#include "base/linear_algebra.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"

// Sums in the same order on every processor, and no streams.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_IO
#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>
#include <cstring>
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

/// The compiler may not reorder a sum, so it cannot find these vectors by itself.
using Pair = double __attribute__((vector_size(16)));

Pair pair_at(const double* first) {
  Pair two;
  std::memcpy(&two, first, sizeof two);
  return two;
}
void store(double* first, Pair two) { std::memcpy(first, &two, sizeof two); }

double dot(const double* a, const double* b, std::size_t size) {
  Pair totals[2] = {};
  std::size_t i = 0;
  for (; i + 4 <= size; i += 4) {
    totals[0] += pair_at(a + i) * pair_at(b + i);
    totals[1] += pair_at(a + i + 2) * pair_at(b + i + 2);
  }
  double total = (totals[0][0] + totals[0][1]) + (totals[1][0] + totals[1][1]);
  for (; i < size; ++i) {
    total += a[i] * b[i];
  }
  return total;
}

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
      const double along =
          tau_ * (columns(0, i) + dot(essential_.data(), rest.data(), rest.size()));
      columns(0, i) -= along;
      rest -= along * essential_;
    }
  }

  /// It is I - tau u u', where u is 1 and then the entries that it lives in.
  double tau() const { return tau_; }

private:
  Vector essential_;
  double tau_ = 0;
};

/// Reflecting a symmetric matrix on both sides takes u w' + w u' from it. Each step leaves that to
/// the next, which has to pass over the matrix anyway.
struct Update {
  std::vector<double> u;
  std::vector<double> w;

  /// Updates a row from the diagonal on. To `next.w` it adds what that part, and its mirror image,
  /// give to the matrix times `next.u`.
  void apply_to(std::span<double> entries, std::size_t row, Update& next) const {
    const double* const us = u.data();
    const double* const ws = w.data();
    const double* const factors = next.u.data();
    double* const products = next.w.data();
    const double own_u = us[row];
    const double own_w = ws[row];
    const double factor = factors[row];
    double total = (entries[row] -= 2 * own_u * own_w) * factor;
    std::size_t i = row + 1;
    if ((entries.size() - i) % 2 == 1) {
      entries[i] -= own_u * ws[i] + own_w * us[i];
      total += entries[i] * factors[i];
      products[i] += entries[i] * factor;
      ++i;
    }
    Pair totals = {};
    for (; i < entries.size(); i += 2) {
      const Pair two = pair_at(&entries[i]) - (own_u * pair_at(ws + i) + own_w * pair_at(us + i));
      store(&entries[i], two);
      totals += two * pair_at(factors + i);
      store(products + i, pair_at(products + i) + two * factor);
    }
    products[row] += total + (totals[0] + totals[1]);
  }
};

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
  const auto no_update = [=] {
    return Update{std::vector<double>(size), std::vector<double>(size)};
  };
  Update pending = no_update();
  WorkMeter meter;
  for (std::size_t i = 0; i < size; ++i) {
    Update next = no_update();
    pending.apply_to(symmetric.row(i), i, next);
    form.diagonal[i] = symmetric(i, i);
    form.basis(i, i) = 1;
    if (i + 1 == size) {
      break;
    }
    const auto at = static_cast<Index>(i);
    const double tau = reflections.emplace_back(column_from(matrix, at + 1, at)).tau();
    form.beside[i] = symmetric(i, i + 1);
    std::ranges::copy(symmetric.row(i).subspan(i + 1), &next.u[i + 1]);
    next.u[i + 1] = 1;
    for (std::size_t row = i + 1; row < size; ++row) {
      pending.apply_to(symmetric.row(row), row, next);
    }
    const double along = tau / 2 * dot(next.u.data(), next.w.data(), size);
    for (std::size_t j = i + 1; j < size; ++j) {
      next.w[j] = tau * (next.w[j] - along * next.u[j]);
    }
    pending = std::move(next);
    if (meter.due_after((size - i + 16) * (size - i) / 2)) {
      co_yield 0.5 * share_of(i, size);
    }
  }
  // A band of the basis stays in the cache while it takes every reflection.
  constexpr Index band = 4;
  for (Index first = 1; first < matrix.cols(); first += band) {
    const Index end = std::min(first + band, matrix.cols());
    for (Index i = end - 1; i > 0; --i) {
      Vector column = column_from(transposed(form.basis), i, first);
      reflections[i - 1].apply_to(
          {column.data(), column.size(), end - first, Eigen::OuterStride<>(matrix.rows())});
    }
    if (meter.due_after(band * end * (size + 64) / 2)) {
      co_yield 0.5 + 0.5 * share_of(first, size);
    }
  }
  co_return form;
}

/// Rotations of neighbouring rows, saved up so that a strip of columns can take them all while it
/// is in the cache. Their cosines are gathered into one scale for each row, which halves the
/// multiplications (Gentleman's fast Givens rotations).
class Rotations {
public:
  static constexpr std::size_t strip = 12;

  explicit Rotations(std::size_t rows) : scales_(rows, 1), strip_(rows, strip) {}

  /// Of `row` and the next, which become c x - s y and s x + c y.
  void add(std::size_t row, double cosine, double sine) {
    // Far below rounding, but a scale must not be 0.
    cosine = std::abs(cosine) < 1e-20 ? 1e-20 : cosine;
    const double tangent = sine / cosine;
    const double ratio = scales_[row + 1] / scales_[row];
    if (runs_.empty() || runs_.back().end != row) {
      runs_.push_back({row, row});
    }
    ++runs_.back().end;
    factors_.push_back(tangent * ratio);
    factors_.push_back(tangent / ratio);
    scales_[row] *= cosine;
    scales_[row + 1] *= cosine;
    least_scale_ = std::min({least_scale_, std::abs(scales_[row]), std::abs(scales_[row + 1])});
  }

  std::size_t count() const { return factors_.size() / 2; }
  /// Until then, no further step of QR can make a scale or a factor overflow.
  bool are_due() const { return count() > 32'000 || least_scale_ < 1e-100; }

  /// To the strip of columns from `first` on.
  void apply_to(Matrix& matrix, std::size_t first) {
    const std::size_t width = std::min(strip, matrix.columns() - first);
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
      for (std::size_t i = 0; i < strip; ++i) {
        strip_(row, i) = i < width ? matrix(row, first + i) : 0;
      }
    }
    const double* factors = factors_.data();
    for (const auto [begin, end] : runs_) {
      double* row = &strip_(begin, 0);
      Pair carried[strip / 2];
      std::memcpy(carried, row, sizeof carried);
      for (std::size_t left = end - begin; left > 0; --left, row += strip, factors += 2) {
        const Pair up = {factors[0], factors[0]};
        const Pair down = {factors[1], factors[1]};
#pragma GCC unroll 6
        for (std::size_t i = 0; i < strip / 2; ++i) {
          const Pair below = pair_at(row + strip + 2 * i);
          store(row + 2 * i, carried[i] - up * below);
          carried[i] = below + down * carried[i];
        }
      }
      std::memcpy(row, carried, sizeof carried);
    }
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
      for (std::size_t i = 0; i < width; ++i) {
        matrix(row, first + i) = strip_(row, i) * scales_[row];
      }
    }
  }

private:
  /// Rotations of one row after another.
  struct Run {
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  std::vector<Run> runs_;
  std::vector<double> factors_;
  std::vector<double> scales_;
  double least_scale_ = 1;
  Matrix strip_;
};

/// One implicit step with Wilkinson's shift, on rows `start` to `end`, which do not split (Golub
/// and Van Loan, algorithm 8.3.2).
void qr_step(Tridiagonal& form, std::size_t start, std::size_t end, Rotations& rotations) {
  std::vector<double>& diagonal = form.diagonal;
  std::vector<double>& beside = form.beside;
  const double half_gap = (diagonal[end - 1] - diagonal[end]) / 2;
  const double last = beside[end - 1];
  const double shift =
      diagonal[end] -
      last * last / (half_gap + std::copysign(std::hypot(half_gap, last), half_gap));
  double kept = diagonal[start] - shift;
  double bulge = beside[start];
  for (std::size_t i = start; i < end && bulge != 0; ++i) {
    Eigen::JacobiRotation<double> rotation;
    rotation.makeGivens(kept, bulge);
    const double c = rotation.c();
    const double s = rotation.s();
    if (i > start) {
      beside[i - 1] = c * kept - s * bulge;
    }
    const double first = diagonal[i];
    const double second = diagonal[i + 1];
    const double off = beside[i];
    diagonal[i] = c * (c * first - s * off) - s * (c * off - s * second);
    diagonal[i + 1] = s * (s * first + c * off) + c * (s * off + c * second);
    kept = beside[i] = c * (s * first + c * off) - s * (s * off + c * second);
    if (i + 1 < end) {
      bulge = -s * beside[i + 1];
      beside[i + 1] *= c;
    }
    rotations.add(i, c, s);
  }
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
    Rotations rotations(size);
    while (end > 0 && steps_left > 0 && !rotations.are_due()) {
      std::size_t start = end;
      while (start > 0 && !splits_after(start - 1)) {
        --start;
      }
      if (start == end) {
        --end;
      } else {
        qr_step(form, start, end, rotations);
        --steps_left;
      }
    }
    for (std::size_t first = 0; first < size; first += Rotations::strip) {
      rotations.apply_to(form.basis, first);
      if (meter.due_after(Rotations::strip * (size + rotations.count() / 4))) {
        co_yield 1 - share_of(end, 2 * size);
      }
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

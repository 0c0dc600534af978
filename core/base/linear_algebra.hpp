// Decompositions of dense matrices, as jobs. Only their one source file compiles Eigen.
#pragma once

#include "base/job.hpp"
#include "base/matrix.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace knn::inline base {

struct Eigensystem {
  /// Largest first. Each is right to within some roundings of the largest in size.
  std::vector<double> values;
  /// Row `i` is the unit vector of `values[i]`.
  Matrix vectors;
};

/// `symmetric` is finite and has at least one row.
Job<Eigensystem> symmetric_eigensystem(Matrix symmetric);

/// The upper triangle U of A = U' U, from the upper triangle of A, whose diagonal is positive.
/// Where A is singular to within rounding, it is the factor of a nearby matrix that is not.
Job<Matrix> cholesky_factor(Matrix symmetric);

/// Replaces b by the x of A x = b.
void cholesky_solve(const Matrix& factor, std::span<double> b);

/// Writes one equation: its coefficients, and then its right-hand side.
using EquationSource = std::function<void(std::size_t index, std::span<double> equation)>;

/// The shortest of the solutions with the least squared error. The equations are read once and not
/// kept. A column counts as dependent on the others by its direction, whatever its unit.
Job<std::vector<double>> least_squares(std::size_t equations, std::size_t unknowns,
                                       EquationSource source);

} // namespace knn::inline base

#include "base/linear_algebra.hpp"
#include "base/random.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knn {
namespace {

double dot(Row a, Row b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

/// The products of `size` random vectors of `rank` numbers each.
Matrix gram_matrix(std::size_t size, std::size_t rank, double unit) {
  Random random(7);
  Matrix vectors(size, rank);
  std::ranges::generate(vectors.values(), [&] { return random.uniform() - 0.5; });
  Matrix gram(size, size);
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j) {
      gram(i, j) = unit * dot(vectors.row(i), vectors.row(j));
    }
  }
  return gram;
}

std::vector<double> solve(const Matrix& equations) {
  return least_squares(equations.rows(), equations.columns() - 1,
                       [&](std::size_t row, std::span<double> equation) {
                         std::ranges::copy(equations.row(row), equation.begin());
                       })
      .finish();
}

TEST_CASE("eigenvectors are orthonormal, and the matrix stretches each by its value") {
  for (const std::size_t size : {1, 2, 3, 40}) {
    for (const std::size_t rank : {0, 2, 50}) {
      for (const double unit : {1e-200, 1.0, 1e200}) {
        const Matrix matrix = gram_matrix(size, rank, unit);
        const auto [values, vectors] = symmetric_eigensystem(matrix).finish();
        CHECK(std::ranges::is_sorted(values, std::greater()));
        double worst = 0;
        for (std::size_t i = 0; i < size; ++i) {
          for (std::size_t j = 0; j < size; ++j) {
            worst += std::abs(dot(vectors.row(i), vectors.row(j)) - (i == j ? 1 : 0));
            worst +=
                std::abs(dot(matrix.row(j), vectors.row(i)) - values[i] * vectors(i, j)) / unit;
          }
        }
        CHECK(worst < 1e-11);
      }
    }
  }
}

TEST_CASE("eigenvectors stay orthonormal through rotations by right angles, and through many") {
  constexpr std::size_t size = 61;
  for (const double fall : {0.0, 1e-3, 0.5, 1.0, 2.0}) {
    // A chain whose links weaken, or strengthen, by that factor.
    Matrix chain(size, size);
    for (std::size_t i = 0; i + 1 < size; ++i) {
      chain(i, i + 1) = chain(i + 1, i) = std::pow(fall, i) / std::pow(std::max(fall, 1.0), size);
    }
    const auto [values, vectors] = symmetric_eigensystem(chain).finish();
    double error = 0;
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j) {
        error += std::abs(dot(vectors.row(i), vectors.row(j)) - (i == j ? 1 : 0));
        error += std::abs(dot(chain.row(j), vectors.row(i)) - values[i] * vectors(i, j));
      }
    }
    CHECK(error < 1e-11);
  }
}

TEST_CASE("a large eigensystem pauses") {
  CHECK_FALSE(symmetric_eigensystem(gram_matrix(120, 3, 1)).advance());
}

TEST_CASE("Cholesky's factor solves a positive definite system") {
  const Matrix matrix = gram_matrix(6, 20, 1);
  std::vector<double> x{1, 2, 3, 4, 5, 6};
  cholesky_solve(cholesky_factor(matrix).finish(), x);
  for (std::size_t i = 0; i < x.size(); ++i) {
    CHECK(dot(matrix.row(i), x) == doctest::Approx(static_cast<double>(i + 1)));
  }
}

TEST_CASE("least squares takes the shortest of equally good solutions") {
  // The second column is twice the first, and the third is empty.
  const auto shared = solve(Matrix(2, 4, {1, 2, 0, 4, 1, 2, 0, 6}));
  CHECK(shared[0] == doctest::Approx(1));
  CHECK(shared[1] == doctest::Approx(2));
  CHECK(shared[2] == 0);
  const auto wide = solve(Matrix(2, 4, {1, 1, 0, 3, 0, 1, 1, 6}));
  CHECK(wide[0] == doctest::Approx(0));
  CHECK(wide[1] == doctest::Approx(3));
  CHECK(wide[2] == doctest::Approx(3));
  CHECK(solve(Matrix(1, 2, {0, 5})) == std::vector{0.0});
}

TEST_CASE("least squares keeps a column whose unit is small") {
  Random random(1);
  Matrix equations(0, 3);
  for (int row = 0; row < 200; ++row) {
    const double large = random.uniform();
    const double small = random.uniform();
    equations.append(std::vector{large * 1e90, small * 1e-170, 2 * large + 3 * small});
  }
  const auto solution = solve(equations);
  CHECK(solution[0] * 1e90 == doctest::Approx(2));
  CHECK(solution[1] * 1e-170 == doctest::Approx(3));
}

} // namespace
} // namespace knn

#include "knn/distance/whitening.hpp"

#include "base/await.hpp"
#include "base/linear_algebra.hpp"
#include "base/work_meter.hpp"
#include "knn/distance/products.hpp"

#include <algorithm>

namespace knn::inline neighbours {
namespace {

/// Writes one of the vectors that `sum_outer_products` adds up.
using VectorSource = std::function<void(std::size_t index, std::span<double> vector)>;

/// The sum of each vector's outer product with itself.
Job<Matrix> sum_outer_products(std::size_t count, std::size_t size, VectorSource source) {
  constexpr std::size_t batch = 32;
  Matrix sum(size, size);
  Matrix vectors(std::min(batch, count), size);
  WorkMeter meter;
  for (std::size_t first = 0; first < count; first += batch) {
    const std::size_t taken = std::min(batch, count - first);
    for (std::size_t i = 0; i < taken; ++i) {
      source(first + i, vectors.row(i));
    }
    // The upper triangle, a band at a time.
    for (std::size_t row = 0; row < size; row += batch) {
      const std::size_t rows = std::min(batch, size - row);
      add_product(sum.values().subspan(row * size, rows * size), {&vectors(0, row), 1, size},
                  vectors.values().first(taken * size), size, row);
      if (meter.due_after(taken * rows * (8 + (size - row) / 4))) {
        co_yield share_of(first, count);
      }
    }
  }
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      sum(row, column) = sum(column, row);
    }
    if (meter.due_after(4 * row)) {
      co_yield 1;
    }
  }
  co_return sum;
}

/// Jacobi's method. Unlike QR it keeps small eigenvalues accurate when the features' scales differ
/// by many orders of magnitude.
class Jacobi {
public:
  explicit Jacobi(Matrix symmetric)
      : matrix_(std::move(symmetric)), vectors_(matrix_.rows(), matrix_.rows()) {
    for (std::size_t i = 0; i < matrix_.rows(); ++i) {
      vectors_(i, i) = 1;
    }
  }

  double value(std::size_t i) const { return matrix_(i, i); }
  Row vector(std::size_t i) const { return vectors_.row(i); }

  /// Rotates the entry at (a, b) to 0. False if it was negligible.
  bool eliminate(std::size_t a, std::size_t b) {
    const double off = matrix_(a, b);
    const double first = value(a);
    const double second = value(b);
    if (std::abs(off) <= 1e-16 * std::sqrt(std::abs(first)) * std::sqrt(std::abs(second))) {
      return false;
    }
    const double ratio = (second - first) / (2 * off);
    const double tangent = std::copysign(1.0, ratio) / (std::abs(ratio) + std::hypot(ratio, 1.0));
    rotate(matrix_.row(a), matrix_.row(b), tangent);
    rotate(vectors_.row(a), vectors_.row(b), tangent);
    matrix_(a, a) = first - tangent * off;
    matrix_(b, b) = second + tangent * off;
    matrix_(a, b) = matrix_(b, a) = 0;
    for (std::size_t i = 0; i < matrix_.rows(); ++i) {
      matrix_(i, a) = matrix_(a, i);
      matrix_(i, b) = matrix_(b, i);
    }
    return true;
  }

private:
  static void rotate(std::span<double> a, std::span<double> b, double tangent) {
    const double cosine = 1 / std::hypot(tangent, 1.0);
    const double sine = tangent * cosine;
    for (std::size_t i = 0; i < a.size(); ++i) {
      const double old_a = a[i];
      a[i] = cosine * old_a - sine * b[i];
      b[i] = sine * old_a + cosine * b[i];
    }
  }

  Matrix matrix_;
  Matrix vectors_;
};

/// Judged against the variances of the features that make up the direction, not against the largest
/// of all, which would silence a feature merely for its small unit. 1e-12 is some thousands
/// of roundings, as summing a covariance over many rows gives.
bool is_rounding_noise(double variance, Row direction, const Matrix& covariance) {
  double own_scale = 0;
  for (std::size_t i = 0; i < direction.size(); ++i) {
    own_scale += direction[i] * direction[i] * covariance(i, i);
  }
  return variance <= 1e-12 * own_scale;
}

Job<Eigensystem> jacobi_eigensystem(Matrix covariance) {
  constexpr std::size_t most_sweeps = 40;
  const std::size_t size = covariance.rows();
  Jacobi eigen(std::move(covariance));
  WorkMeter meter;
  bool rotated = true;
  for (std::size_t sweep = 0; rotated && sweep < most_sweeps; ++sweep) {
    rotated = false;
    for (std::size_t a = 0; a < size; ++a) {
      for (std::size_t b = a + 1; b < size; ++b) {
        rotated = eigen.eliminate(a, b) || rotated;
        if (meter.due_after(6 * size)) {
          co_yield share_of(sweep * size + a, (sweep + 8) * size);
        }
      }
    }
  }
  Eigensystem found{{}, Matrix(0, size)};
  for (std::size_t i = 0; i < size; ++i) {
    found.values.push_back(eigen.value(i));
    found.vectors.append(eigen.vector(i));
  }
  co_return found;
}

/// QR is ten times as quick on many features, and as good where their variances are near enough
/// for the least to keep six digits beside their total.
bool suits_qr(const Matrix& covariance) {
  double least = std::numeric_limits<double>::infinity();
  double total = 0;
  for (std::size_t i = 0; i < covariance.rows(); ++i) {
    least = covariance(i, i) > 0 ? std::min(least, covariance(i, i)) : least;
    total += covariance(i, i);
  }
  return covariance.rows() > 64 && total < 1e10 * least;
}

Job<Matrix> inverse_root(Matrix covariance) {
  const bool by_qr = suits_qr(covariance);
  KNN_AWAIT(eigen, by_qr ? symmetric_eigensystem(covariance) : jacobi_eigensystem(covariance), 0,
            0.9);
  // QR leaves every value some roundings of the largest.
  const double floor = by_qr ? 1e-14 * eigen.values.front() : 0;
  const auto scaled = [&](std::size_t i, std::span<double> vector) {
    const double value = eigen.values[i];
    const Row direction = eigen.vectors.row(i);
    const bool is_noise = value <= floor || is_rounding_noise(value, direction, covariance);
    const double length = is_noise ? 0 : 1 / std::sqrt(std::sqrt(value));
    std::ranges::transform(direction, vector.begin(), [=](double entry) { return entry * length; });
  };
  KNN_AWAIT(root, sum_outer_products(covariance.rows(), covariance.rows(), scaled), 0.9, 1);
  co_return root;
}

} // namespace

Job<Whitening> fit_whitening(std::shared_ptr<const TrainingSet> training,
                             std::vector<Stretch> stretches) {
  const FeatureMatrix& x = training->x;
  const std::size_t features = x.columns();
  const auto rows = static_cast<double>(x.rows());
  WorkMeter meter;

  std::vector<double> mean(features);
  for (std::size_t row = 0; row < x.rows(); ++row) {
    for (std::size_t i = 0; i < features; ++i) {
      mean[i] += stretches[i](x(row, i));
    }
    if (meter.due_after(4 * features)) {
      co_yield 0;
    }
  }
  for (double& sum : mean) {
    sum /= rows;
  }

  const auto centred = [&](std::size_t row, std::span<double> vector) {
    for (std::size_t i = 0; i < features; ++i) {
      vector[i] = stretches[i](x(row, i)) - mean[i];
    }
  };
  KNN_AWAIT(covariance, sum_outer_products(x.rows(), features, centred), 0, 0.3);
  for (double& sum : covariance.values()) {
    sum /= std::max(rows - 1, 1.0);
  }

  KNN_AWAIT(transform, inverse_root(std::move(covariance)), 0.3, 1);
  co_return Whitening{std::move(mean), std::move(transform)};
}

} // namespace knn::inline neighbours

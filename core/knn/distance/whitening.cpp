#include "knn/distance/whitening.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"

namespace knn::inline neighbours {
namespace {

/// Adds `factor` times the outer product of `vector` with itself.
void add_outer_product(Matrix& matrix, Row vector, double factor) {
  for (std::size_t i = 0; i < vector.size(); ++i) {
    const std::span<double> row = matrix.row(i);
    for (std::size_t j = 0; j < vector.size(); ++j) {
      row[j] += vector[i] * vector[j] * factor;
    }
  }
}

/// Jacobi's method. Unlike QR it keeps small eigenvalues accurate when the features' scales differ
/// by many orders of magnitude.
class Eigensystem {
public:
  explicit Eigensystem(Matrix symmetric)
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

Job<Matrix> inverse_root(Matrix covariance) {
  constexpr std::size_t most_sweeps = 40;
  const std::size_t size = covariance.rows();
  Eigensystem eigen(covariance);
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
  Matrix result(size, size);
  for (std::size_t i = 0; i < size; ++i) {
    if (!is_rounding_noise(eigen.value(i), eigen.vector(i), covariance)) {
      add_outer_product(result, eigen.vector(i), 1 / std::sqrt(eigen.value(i)));
    }
    if (meter.due_after(size * size)) {
      co_yield 1;
    }
  }
  co_return result;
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

  Matrix covariance(features, features);
  std::vector<double> centred(features);
  for (std::size_t row = 0; row < x.rows(); ++row) {
    for (std::size_t i = 0; i < features; ++i) {
      centred[i] = stretches[i](x(row, i)) - mean[i];
    }
    add_outer_product(covariance, centred, 1 / std::max(rows - 1, 1.0));
    if (meter.due_after(features * (features + 4))) {
      co_yield share_of(row, 2 * x.rows());
    }
  }

  KNN_AWAIT(transform, inverse_root(std::move(covariance)), 0.5, 1);
  co_return Whitening{std::move(mean), std::move(transform)};
}

} // namespace knn::inline neighbours

#include "learn/pca.hpp"

#include "base/await.hpp"
#include "base/linear_algebra.hpp"
#include "base/random.hpp"
#include "base/work_meter.hpp"
#include "knn/distance/space.hpp"
#include "knn/simd.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline learn {
namespace {

/// Up to here, one pass for the covariance costs less than the passes that refine the components.
constexpr std::size_t most_for_covariance = 128;

double dot(Row a, Row b) {
  Doubles low{};
  Doubles high{};
  std::size_t i = 0;
  for (; i + 4 <= a.size(); i += 4) {
    low += two_at(&a[i]) * two_at(&b[i]);
    high += two_at(&a[i + 2]) * two_at(&b[i + 2]);
  }
  double sum = low[0] + low[1] + high[0] + high[1];
  for (; i < a.size(); ++i) {
    sum += a[i] * b[i];
  }
  return sum;
}

void add_multiple(std::span<double> sum, double factor, Row added) {
  for (std::size_t i = 0; i < sum.size(); ++i) {
    sum[i] += factor * added[i];
  }
}

/// Gives `use` the row as it is stored, so that its loop is compiled for bytes and for doubles.
template <class Use> void with_row(const FeatureMatrix& x, std::size_t row, Use use) {
  x.is_bytes() ? use(x.byte_row(row)) : use(x.doubles().row(row));
}

/// The rows of a table as centred points, one at a time.
struct Points {
  std::shared_ptr<const FeatureMatrix> x;
  std::vector<double> means;
  std::vector<double> factors;
  std::vector<double> point = std::vector<double>(means.size());

  Row operator[](std::size_t row) {
    with_row(*x, row, [&](auto values) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        point[i] = (values[i] - means[i]) * factors[i];
      }
    });
    return point;
  }
};

/// The points are shrunk to a size of about 1, where no sum of squares overflows or vanishes.
Job<Points> centred_points(std::shared_ptr<const FeatureMatrix> x, std::vector<double> factors) {
  // Differences from one row are exact for a constant column, and for large, close values.
  const auto first = x->row(0);
  std::vector<double> means(x->columns());
  std::vector<double> reaches(x->columns());
  WorkMeter meter;
  for (std::size_t row = 0; row < x->rows(); ++row) {
    with_row(*x, row, [&](auto values) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        const double difference = values[i] - first[i];
        means[i] += difference;
        reaches[i] = greater(reaches[i], std::abs(difference));
      }
    });
    if (meter.due_after(2 * means.size())) {
      co_yield share_of(row, x->rows());
    }
  }
  double size = 0;
  for (std::size_t i = 0; i < means.size(); ++i) {
    means[i] = first[i] + means[i] / static_cast<double>(x->rows());
    size = std::max(size, reaches[i] * factors[i]);
  }
  for (std::size_t i = 0; i < means.size(); ++i) {
    factors[i] = size > 0 && reaches[i] > 0 ? std::min(factors[i] / size, 1e300) : 0;
  }
  co_return Points{std::move(x), std::move(means), std::move(factors)};
}

/// The leading part of the scatter matrix's eigensystem, and the sum of all its eigenvalues.
struct Spectrum {
  Eigensystem leading;
  double total = 0;
};

Job<Spectrum> by_covariance(Points points) {
  const std::size_t size = points.means.size();
  Matrix scatter(size, size);
  WorkMeter meter;
  for (std::size_t row = 0; row < points.x->rows(); ++row) {
    const Row point = points[row];
    for (std::size_t i = 0; i < size; ++i) {
      add_multiple(scatter.row(i).first(i + 1), point[i], point);
    }
    if (meter.due_after(size * (size / 2 + 8))) {
      co_yield 0.9 * share_of(row, points.x->rows());
    }
  }
  double total = 0;
  for (std::size_t i = 0; i < size; ++i) {
    total += scatter(i, i);
    for (std::size_t j = 0; j < i; ++j) {
      scatter(j, i) = scatter(i, j);
    }
  }
  KNN_AWAIT(system, symmetric_eigensystem(std::move(scatter)), 0.9, 1);
  co_return Spectrum{std::move(system), total};
}

/// Appends the part of `vector` that the orthonormal rows lack, unless that is only rounding.
void extend(Matrix& basis, std::vector<double> vector) {
  const double before = dot(vector, vector);
  // Once leaves too much behind when the vector is nearly in their span.
  for (int pass = 0; pass < 2; ++pass) {
    for (std::size_t i = 0; i < basis.rows(); ++i) {
      add_multiple(vector, -dot(vector, basis.row(i)), basis.row(i));
    }
  }
  if (const double after = dot(vector, vector);
      after > 1e-20 * before && basis.rows() < basis.columns()) {
    for (double& value : vector) {
      value /= std::sqrt(after);
    }
    basis.append(vector);
  }
}

/// The rows of `matrix`, weighted and added up.
std::vector<double> combined(const Matrix& matrix, Row weights) {
  std::vector<double> sum(matrix.columns());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    add_multiple(sum, weights[i], matrix.row(i));
  }
  return sum;
}

/// The block Lanczos method: the best answer within a small basis, which grows by what that answer
/// misses. A round is one pass over the rows, and never forms the scatter matrix. Starting with
/// `count` vectors finds equal variances too, which one-hot features have.
Job<Spectrum> by_lanczos(Points points, std::size_t count, double tolerance) {
  const std::size_t size = points.means.size();
  Matrix basis(0, size);
  Random random(0);
  while (basis.rows() < count) {
    std::vector<double> start(size);
    std::ranges::generate(start, [&] { return random.normal(); });
    extend(basis, std::move(start));
    co_yield 0;
  }
  // The scatter matrix times each vector of the basis, and the same in the basis's own terms.
  Matrix images(0, size);
  std::vector<std::vector<double>> reduced;
  Spectrum found;
  WorkMeter meter;
  for (double done = 0; images.rows() < basis.rows(); done += (1 - done) / 8) {
    const std::size_t known = images.rows();
    while (images.rows() < basis.rows()) {
      images.append(std::vector<double>(size));
    }
    for (std::size_t row = 0; row < points.x->rows(); ++row) {
      const Row point = points[row];
      found.total += known == 0 ? dot(point, point) : 0;
      for (std::size_t i = known; i < basis.rows(); ++i) {
        add_multiple(images.row(i), dot(point, basis.row(i)), point);
      }
      if (meter.due_after(size * (1 + basis.rows() - known))) {
        co_yield done;
      }
    }
    Matrix within(basis.rows(), basis.rows());
    reduced.resize(basis.rows());
    for (std::size_t i = 0; i < basis.rows(); ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        if (i >= known) {
          reduced[i].push_back(dot(images.row(i), basis.row(j)));
        }
        within(i, j) = within(j, i) = reduced[i][j];
      }
    }
    KNN_AWAIT(best, symmetric_eigensystem(std::move(within)), done, done);
    found.leading = {best.values, Matrix(0, size)};
    for (std::size_t i = 0; i < count; ++i) {
      found.leading.vectors.append(combined(basis, best.vectors.row(i)));
      std::vector<double> miss = combined(images, best.vectors.row(i));
      add_multiple(miss, -best.values[i], found.leading.vectors.row(i));
      if (std::sqrt(dot(miss, miss)) > tolerance * best.values[0]) {
        extend(basis, std::move(miss));
      }
      co_yield done;
    }
  }
  co_return found;
}

} // namespace

std::vector<double> stretch_factors(const Space& space, std::size_t features) {
  std::vector<double> factors(features);
  for (std::size_t i = 0; i < features; ++i) {
    factors[i] = std::min(space.stretch(i).weight / space.stretch(i).scale, 1e200);
  }
  return factors;
}

Job<Pca> fit_pca(std::shared_ptr<const FeatureMatrix> x, std::vector<double> factors,
                 std::size_t count, double tolerance) {
  const std::size_t features = x->columns();
  assert(x->rows() > 0 && count <= features);
  KNN_AWAIT(points, centred_points(std::move(x), factors), 0, 0.1);
  Pca pca{points.means, std::move(factors), Matrix(0, features)};
  // Refining takes some twenty passes for each component, and the covariance one for each feature.
  const bool refines = features > most_for_covariance && 40 * count < features;
  auto method =
      refines ? by_lanczos(std::move(points), count, tolerance) : by_covariance(std::move(points));
  KNN_AWAIT(spectrum, std::move(method), 0.1, 1);
  const auto& [variances, vectors] = spectrum.leading;
  for (std::size_t i = 0; i < count; ++i) {
    pca.components.append(vectors.row(i));
    const std::span<double> component = pca.components.row(i);
    if (std::ranges::max(component, {}, [](double entry) { return std::abs(entry); }) < 0) {
      std::ranges::transform(component, component.begin(), std::negate());
    }
    pca.explained.push_back(spectrum.total > 0 ? std::clamp(variances[i] / spectrum.total, 0.0, 1.0)
                                               : 0);
  }
  co_return pca;
}

Job<Projected> project(Pca pca, std::shared_ptr<const FeatureMatrix> x) {
  const std::size_t count = pca.components.rows();
  Projected projected{Matrix(x->rows(), count), std::vector<double>(x->rows())};
  Points points{x, std::move(pca.means), std::move(pca.factors)};
  WorkMeter meter;
  for (std::size_t row = 0; row < x->rows(); ++row) {
    const Row point = points[row];
    const std::span<double> scores = projected.scores.row(row);
    for (std::size_t i = 0; i < count; ++i) {
      scores[i] = dot(point, pca.components.row(i));
    }
    // With the 0 first, squares that overflow leave that, and no NaN.
    projected.offsets[row] = std::sqrt(std::max(0.0, dot(point, point) - dot(scores, scores)));
    if (meter.due_after((point.size() + 10) * (count + 2))) {
      co_yield share_of(row, x->rows());
    }
  }
  co_return projected;
}

std::vector<double> unproject(const Pca& pca, Row scores) {
  std::vector<double> row = combined(pca.components, scores);
  for (std::size_t i = 0; i < row.size(); ++i) {
    row[i] = pca.means[i] + (pca.factors[i] > 0 ? row[i] / pca.factors[i] : 0);
  }
  return row;
}

} // namespace knn::inline learn

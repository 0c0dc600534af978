// Everything that decides a model's answers besides its training rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace knn::inline neighbours {

enum class Metric : std::uint8_t {
  euclidean,
  manhattan,
  chebyshev,
  minkowski,
  cosine,
  hamming,
  mahalanobis
};
enum class Weights : std::uint8_t { uniform, distance, inverse_square, gaussian };
enum class Scaling : std::uint8_t { none, zscore, minmax };
enum class Ties : std::uint8_t { first, nearest, random };
enum class Aggregate : std::uint8_t { mean, median };

struct ModelOptions {
  std::size_t k = 5;
  Metric metric = Metric::euclidean;
  double p = 2;
  Weights weights = Weights::uniform;
  double bandwidth = 1;
  /// One stretch for each feature, applied after scaling. Empty means all 1.
  std::vector<double> feature_weights;
  Scaling scaling = Scaling::none;
  Ties ties = Ties::first;
  Aggregate aggregate = Aggregate::mean;
  std::uint32_t seed = 0;

  bool operator==(const ModelOptions&) const = default;
};

} // namespace knn::inline neighbours

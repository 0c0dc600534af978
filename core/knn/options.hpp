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
enum class Impute : std::uint8_t { none, mean, median };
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
  /// How missing values were filled before a model got its rows: see "knn/gaps.hpp".
  Impute impute = Impute::none;
  /// The class at position `positive` wins where its share of the vote is above `threshold`, and
  /// otherwise the best of the others does. A threshold of a half leaves the vote as it is.
  double threshold = 0.5;
  std::size_t positive = 0;

  bool has_threshold() const { return threshold != 0.5; }

  bool operator==(const ModelOptions&) const = default;
};

} // namespace knn::inline neighbours

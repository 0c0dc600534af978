// Takes rows and queries from the data's own units to the points between which a metric measures:
// scale, multiply by the feature weights, then whiten or normalise if the metric asks for it.
#pragma once

#include "base/job.hpp"
#include "base/matrix.hpp"
#include "knn/distance/metrics.hpp"
#include "knn/training_set.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace knn::inline neighbours {

/// What happens to one feature before any metric sees it.
struct Stretch {
  double centre = 0;
  double scale = 1;
  double weight = 1;

  static constexpr double limit = 1e150;

  /// Never falls as `value` grows. Cut off where squares would overflow.
  double operator()(double value) const {
    return weight == 0 ? 0 : std::clamp((value - centre) / scale * weight, -limit, limit);
  }
  bool operator==(const Stretch&) const = default;
};

/// Multiplies a point, less the mean, by the root of the covariance's pseudo-inverse.
struct Whitening {
  std::vector<double> mean;
  Matrix transform;

  bool operator==(const Whitening&) const = default;
};

class Space {
public:
  Space(AnyMetric metric, std::vector<Stretch> stretches, Whitening whitening = {});

  const AnyMetric& metric() const { return metric_; }
  Embedding embedding() const { return embedding_; }
  Norm norm() const;
  const Stretch& stretch(std::size_t feature) const { return stretches_[feature]; }
  const Whitening& whitening() const { return whitening_; }

  std::size_t dimensions() const;
  /// Whether every point is just its row.
  bool is_identity() const { return is_plain_ && embedding_ == Embedding::stretched; }
  /// Steps of `WorkMeter` for embedding one row.
  std::size_t cost() const;

  void embed_row(Row row, std::span<double> point) const;
  /// As many rows as `points` has room for, from `first` on. Each is as `embed_row` gives it.
  void embed_rows(const FeatureMatrix& x, std::size_t first, std::span<double> points) const;
  /// Not under Mahalanobis.
  void embed_bytes(ByteRow row, std::span<double> point) const;
  void embed_query(Row query, std::span<double> point) const;
  std::vector<double> point_of(Row query) const;

  double measure(Row a, Row b) const;
  double distance(double measure) const;

  bool operator==(const Space&) const = default;

private:
  /// `centred` are rows that have been stretched, less the mean.
  void whiten(Row centred, std::span<double> points) const;
  void centre_row(Row row, std::span<double> centred) const;
  /// `row` may be the start of `point`.
  void stretch_row(Row row, std::span<double> point) const;

  AnyMetric metric_;
  std::vector<Stretch> stretches_;
  Whitening whitening_;
  Embedding embedding_;
  /// No stretch changes anything.
  bool is_plain_;
};

/// With `excluded`, bit for bit the space of the other rows. Mahalanobis cannot exclude one.
Job<Space> fit_space(std::shared_ptr<const TrainingSet> training, ModelOptions options,
                     std::optional<std::size_t> excluded = {});

} // namespace knn::inline neighbours

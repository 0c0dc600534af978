// The last step of a search: a row's exact measure from the query, by the quickest way to it.
#pragma once

#include "knn/search/byte_rows.hpp"
#include "knn/search/points.hpp"

#include <optional>
#include <type_traits>

namespace knn::inline neighbours {

/// True only if these gaps measure more than `cutoff`. Floats find that in a twentieth of the time
/// that exact powers take.
bool is_beyond(const Minkowski& metric, std::size_t dimensions, RowGaps gaps, double cutoff);

class RowMeasure {
public:
  /// The points must outlive it.
  explicit RowMeasure(const Points& points)
      : points_(points), held_(points.held ? points.held->values().data() : nullptr) {
    if (ByteRows::suits(points)) {
      bytes_.emplace(points);
    }
  }

  /// The point must last until the next.
  void start(Row point) {
    point_ = point;
    if (bytes_) {
      bytes_->start(point);
    }
  }

  /// Says that a row will be measured soon.
  void expect(std::size_t row) const {
    if (bytes_) {
      bytes_->fetch(row);
    }
  }

  /// Steps of `WorkMeter` for one row.
  template <class M> std::size_t cost() const {
    return 10 + (bytes_ && bytes_->is_exact() ? point_.size() / 8 : M::cost * point_.size());
  }

  /// Bit for bit what the metric gives for the two points, or infinity in place of some measure
  /// above `cutoff`.
  template <class M> double operator()(const M& metric, std::size_t row, double cutoff) {
    constexpr double beyond = std::numeric_limits<double>::infinity();
    if (bytes_) [[unlikely]] {
      if (bytes_->is_exact()) {
        // Sums of whole numbers are exact in doubles too, in whatever order.
        const std::int32_t limit = score_within(metric.norm(), cutoff * (1 + 1e-12));
        const std::int32_t score = bytes_->score(row, limit);
        return score > limit ? beyond : metric.norm() == Norm::squares ? std::sqrt(score) : score;
      }
      if (bytes_->is_beyond(row, cutoff)) {
        return beyond;
      }
    }
    const std::size_t dimensions = point_.size();
    const RowGaps gaps{point_.data(), held_ != nullptr ? held_ + row * dimensions
                                                       : points_.read(row, buffer_).data()};
    if constexpr (std::is_same_v<M, Minkowski>) {
      if (is_beyond(metric, dimensions, gaps, cutoff)) {
        return beyond;
      }
    }
    return metric.measure(dimensions, gaps);
  }

private:
  const Points& points_;
  const double* held_;
  std::optional<ByteRows> bytes_;
  Row point_;
  std::vector<double> buffer_;
};

} // namespace knn::inline neighbours

// Keeps the k nearest of the rows that it is offered.
#pragma once

#include "knn/training_set.hpp"

#include <limits>
#include <span>
#include <vector>

namespace knn::inline neighbours {

class NearestRows {
public:
  void start(std::size_t k) {
    k_ = k;
    count_ = 0;
    cutoff_ = {std::numeric_limits<double>::infinity(), std::numeric_limits<std::size_t>::max()};
    if (rows_.size() < 2 * k) {
      rows_.resize(2 * k);
    }
  }

  /// No row that is not nearer than this can be among the k.
  const Neighbour& cutoff() const { return cutoff_; }
  std::size_t missing() const { return count_ < k_ ? k_ - count_ : 0; }

  void offer(Neighbour row) {
    if (row < cutoff_) {
      accept(row.distance, row.row);
    }
  }

  /// Nearest first, with the metric's measures turned into distances.
  template <class M> std::span<const Neighbour> finish(const M& metric) {
    if (k_ > most_kept_sorted) {
      sort();
    }
    const std::span<Neighbour> found = std::span(rows_).first(count_);
    for (Neighbour& neighbour : found) {
      neighbour.distance = metric.distance(neighbour.distance);
    }
    return found;
  }

private:
  /// Past this, selecting now and then beats shifting rows at every offer.
  static constexpr std::size_t most_kept_sorted = 128;

  void accept(double measure, std::size_t row);
  void trim();
  void sort();

  std::vector<Neighbour> rows_;
  std::size_t k_ = 0;
  std::size_t count_ = 0;
  Neighbour cutoff_;
};

} // namespace knn::inline neighbours

#include "knn/search/nearest_rows.hpp"

#include <algorithm>

namespace knn::inline neighbours {

void NearestRows::accept(double measure, std::size_t row) {
  const Neighbour offered = {measure, row};
  if (k_ > most_kept_sorted) {
    rows_[count_++] = offered;
    if (count_ == k_ || count_ == 2 * k_) {
      trim();
    }
    return;
  }
  count_ = std::min(count_ + 1, k_);
  Neighbour* const first = rows_.data();
  Neighbour* place = first + count_ - 1;
  for (; place != first && offered < place[-1]; --place) {
    *place = place[-1];
  }
  *place = offered;
  if (count_ == k_) {
    cutoff_ = first[k_ - 1];
  }
}

void NearestRows::trim() {
  std::nth_element(rows_.data(), rows_.data() + k_ - 1, rows_.data() + count_);
  count_ = k_;
  cutoff_ = rows_[k_ - 1];
}

void NearestRows::sort() {
  if (count_ > k_) {
    trim();
  }
  std::sort(rows_.data(), rows_.data() + count_);
}

} // namespace knn::inline neighbours

#include "knn/search/row_measure.hpp"

#include <cmath>

namespace knn::inline neighbours {

bool is_beyond(const Minkowski& metric, std::size_t dimensions, RowGaps gaps, double cutoff) {
  const double reach = dimensions < 4 ? 0 : metric.reach(cutoff);
  if (!(reach > 1e-280 && reach < 1e280)) {
    return false;
  }
  // As shares of the reach, the terms of a row within it add up to 1 at most. Each addition may
  // round up, and each term may stand for one that underflowed.
  const auto count = static_cast<double>(dimensions);
  const double most = 1 + metric.tolerance() + count * (6e-8 + metric.underflow());
  const double share = 1 / reach;
  const Minkowski local = metric;
  Floats key = {};
  for (std::size_t i = 0; i + 4 <= dimensions;) {
    for (const std::size_t end = std::min(i + 32, dimensions); i + 4 <= end; i += 4) {
      const Floats four =
          magnitude(narrow(two_gaps(gaps, i) * share, two_gaps(gaps, i + 2) * share));
      key += local.p == 3 ? four * four * four : local.term(four);
    }
    if (double{key[0]} + key[1] + key[2] + key[3] > most) {
      return true;
    }
  }
  return false;
}

} // namespace knn::inline neighbours

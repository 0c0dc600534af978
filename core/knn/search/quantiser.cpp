#include "knn/search/quantiser.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline neighbours {

Quantiser Quantiser::for_box(Row low, Row high) {
  double widest = 0;
  for (std::size_t i = 0; i < low.size(); ++i) {
    widest = std::max(widest, high[i] - low[i]);
  }
  // A gap must fit 15 bits, and the sum of all gaps squared 31.
  const double most =
      std::floor(std::min(32'000.0, std::sqrt(2e9 / static_cast<double>(low.size()))));
  return {{low.begin(), low.end()}, widest > least_quantised_width ? most / widest : 0, 0, most};
}

void Quantiser::pack(Row point, Shorts* vectors) const {
  const Doubles scale = {steps_per_unit, steps_per_unit};
  const Doubles low = {least, least};
  const Doubles high = {most, most};
  const auto write = [=](std::size_t at, Doubles offsets) {
    // Adding this leaves the nearest whole number in the low bits.
    const auto bits = std::bit_cast<Shorts>(lesser(greater(low, offsets * scale), high) + 0x1.8p52);
    const std::int32_t pair =
        std::bit_cast<Ints>(__builtin_shufflevector(bits, bits, 0, 4, 0, 4, 0, 4, 0, 4))[0];
    __builtin_memcpy(reinterpret_cast<char*>(vectors) + 2 * at, &pair, sizeof pair);
  };
  const double* const from = origin.data();
  std::size_t i = 0;
  for (; i + 2 <= point.size(); i += 2) {
    write(i, two_at(&point[i]) - two_at(from + i));
  }
  if (i < point.size()) {
    write(i, Doubles{point[i] - from[i], 0});
  }
}

} // namespace knn::inline neighbours

#include "base/random.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <numeric>

namespace knn::inline base {

double Random::uniform() {
  const auto high = static_cast<double>(engine_() >> 5U);
  const auto low = static_cast<double>(engine_() >> 6U);
  return (high * 0x1p26 + low) * 0x1p-53;
}

double Random::normal() {
  if (spare_normal_) {
    const double spare = *spare_normal_;
    spare_normal_.reset();
    return spare;
  }
  while (true) {
    const double x = 2 * uniform() - 1;
    const double y = 2 * uniform() - 1;
    const double square = x * x + y * y;
    if (square > 0 && square < 1) {
      const double stretch = std::sqrt(-2 * std::log(square) / square);
      spare_normal_ = stretch * x;
      return stretch * y;
    }
  }
}

std::size_t Random::below(std::size_t count) {
  assert(count > 0);
  const std::uint64_t mask = std::bit_ceil(std::uint64_t{count}) - 1;
  while (mask != 0) {
    if (const std::uint64_t draw = engine_() & mask; draw < count) {
      return static_cast<std::size_t>(draw);
    }
  }
  return 0;
}

std::vector<std::size_t> Random::permutation(std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), std::size_t{0});
  shuffle(order);
  return order;
}

} // namespace knn::inline base

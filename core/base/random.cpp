#include "base/random.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <numeric>

namespace knn::inline base {

Random::Random(std::uint32_t seed) {
  for (std::uint32_t i = 0; i < state_.size(); ++i) {
    state_[i] = seed;
    seed = 1812433253U * (seed ^ (seed >> 30U)) + i + 1;
  }
}

// The constants are those of Matsumoto and Nishimura (1998).
void Random::refill() {
  constexpr std::size_t size = 624;
  constexpr std::size_t ahead = 397;
  const auto twist = [&](std::size_t at, std::size_t next, std::size_t far) {
    const std::uint32_t joined = (state_[at] & 0x80000000U) | (state_[next] & 0x7FFFFFFFU);
    state_[at] = state_[far] ^ (joined >> 1U) ^ ((joined & 1U) * 0x9908B0DFU);
  };
  for (std::size_t i = 0; i < size - ahead; ++i) {
    twist(i, i + 1, i + ahead);
  }
  for (std::size_t i = size - ahead; i < size - 1; ++i) {
    twist(i, i + 1, i - (size - ahead));
  }
  twist(size - 1, 0, ahead - 1);
  for (std::size_t i = 0; i < size; ++i) {
    std::uint32_t bits = state_[i];
    bits ^= bits >> 11U;
    bits ^= (bits << 7U) & 0x9D2C5680U;
    bits ^= (bits << 15U) & 0xEFC60000U;
    draws_[i] = bits ^ (bits >> 18U);
  }
  used_ = 0;
}

std::uint32_t Random::draw() {
  if (used_ == draws_.size()) {
    refill();
  }
  return draws_[used_++];
}

double Random::uniform() {
  const auto high = static_cast<double>(draw() >> 5U);
  const auto low = static_cast<double>(draw() >> 6U);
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
    if (const std::uint64_t drawn = draw() & mask; drawn < count) {
      return static_cast<std::size_t>(drawn);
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

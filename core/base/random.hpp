// NumPy's legacy `RandomState`, draw for draw: scikit-learn's splits rest on it, and the standard
// distributions differ between libraries.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace knn::inline base {

class Random {
public:
  explicit Random(std::uint32_t seed);

  /// From 0 up to, but not including, 1.
  double uniform();
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  /// Mean 0, deviation 1.
  double normal();
  /// From 0 to `count - 1`.
  std::size_t below(std::size_t count);

  template <class T> void shuffle(std::vector<T>& values) {
    for (std::size_t count = values.size(); count > 1; --count) {
      std::swap(values[count - 1], values[below(count)]);
    }
  }
  std::vector<std::size_t> permutation(std::size_t count);

private:
  std::uint32_t draw();
  void refill();

  /// The Mersenne Twister, MT19937. Making a block of draws at a time lets the compiler use SIMD,
  /// which `std::mt19937` does not.
  std::array<std::uint32_t, 624> state_{};
  std::array<std::uint32_t, 624> draws_{};
  std::size_t used_ = draws_.size();
  std::optional<double> spare_normal_;
};

/// Scrambles bits (SplitMix64's finaliser), for draws that are a pure function of their inputs.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31U);
}

} // namespace knn::inline base

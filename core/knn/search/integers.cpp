#include "knn/search/integers.hpp"

namespace knn::inline neighbours {
namespace {

/// Lane i is the sum of the lanes of `four[i]`.
Ints lane_sums(const Ints (&four)[4]) {
  const auto paired = [](Ints a, Ints b) {
    return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
  };
  return paired(paired(four[0], four[1]), paired(four[2], four[3]));
}

/// Two rows by four is as much as sixteen registers hold.
template <std::size_t Rows>
void dot_tile(const Shorts* a, const Shorts* b, std::size_t width, std::int32_t* products,
              std::size_t stride) {
  Ints totals[Rows][4] = {};
#pragma GCC unroll 1
  for (std::size_t at = 0; at < width; ++at) {
    for (std::size_t j = 0; j < 4; ++j) {
      for (std::size_t i = 0; i < Rows; ++i) {
        totals[i][j] += pair_products(a[i * width + at], b[j * width + at]);
      }
    }
  }
  for (std::size_t i = 0; i < Rows; ++i) {
    const Ints sums = lane_sums(totals[i]);
    __builtin_memcpy(products + i * stride, &sums, sizeof sums);
  }
}

} // namespace

void dot_products(const Shorts* a, std::size_t rows, const Shorts* b, std::size_t count,
                  std::size_t width, std::int32_t* products) {
  for (std::size_t j = 0; j < count; j += 4) {
    std::size_t i = 0;
    for (; i + 2 <= rows; i += 2) {
      dot_tile<2>(a + i * width, b + j * width, width, products + i * count + j, count);
    }
    if (i < rows) {
      dot_tile<1>(a + i * width, b + j * width, width, products + i * count + j, count);
    }
  }
}

std::int64_t squared_length(const Shorts* row, std::size_t width) {
  // The halves of each sum of two squares are added apart, so that neither overflows.
  Ints low = {};
  Ints high = {};
  for (const Shorts eight : std::span(row, width)) {
    const Ints squares = pair_products(eight, eight);
    low += squares & 0xFFFF;
    high += squares >> 16;
  }
  std::int64_t total = 0;
  for (int lane = 0; lane < 4; ++lane) {
    total += low[lane] + (std::int64_t{high[lane]} << 16);
  }
  return total;
}

} // namespace knn::inline neighbours

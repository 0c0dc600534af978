// The squares of cells that a region map is divided into, and numbers about them in SIMD lanes.
#pragma once

#include "knn/simd.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace knn::inline neighbours {

inline constexpr float infinite_float = std::numeric_limits<float>::infinity();

/// The relative error of a ratio of two sums of `count` floats, none negative. Each addition rounds
/// by at most 6e-8 (Higham, Accuracy and Stability of Numerical Algorithms, section 4.2).
inline float summing_error(std::size_t count) { return 1.3e-7F * static_cast<float>(count); }

/// Its size is a power of two. It may reach past the raster, whose last cells then repeat.
struct Tile {
  static constexpr std::size_t leaf_size = 4;
  /// The side of a block, whose rows are vectors of 16-bit integers.
  static constexpr std::size_t block_size = 8;

  std::size_t x = 0;
  std::size_t y = 0;
  std::size_t size = 0;

  /// Whatever is computed for the four quarters at once has them in lanes of this order.
  Tile quarter(unsigned lane) const {
    return {x + (lane & 1U) * size / 2, y + (lane >> 1U) * size / 2, size / 2};
  }
};

/// One number for each cell of a leaf, a row to a vector.
template <class Lanes> struct Block {
  Lanes rows[Tile::leaf_size];

  Lanes& operator[](std::size_t row) { return rows[row]; }
  const Lanes& operator[](std::size_t row) const { return rows[row]; }
};

/// One number for each cell of a block, a row to a vector.
using ShortBlock = std::array<Shorts, Tile::block_size>;
/// The same, two rows to a vector.
using ByteBlock = std::array<Bytes, Tile::block_size / 2>;

inline Shorts shorts_of(std::int16_t value) { return Shorts{} + value; }

/// Two masks as one, in lanes of half the width.
inline Bytes narrow(Shorts first, Shorts second) {
#ifdef __wasm_simd128__
  return std::bit_cast<Bytes>(wasm_i8x16_narrow_i16x8(first, second));
#else
  return __builtin_shufflevector(std::bit_cast<Bytes>(first), std::bit_cast<Bytes>(second), 0, 2, 4,
                                 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
#endif
}
inline Shorts narrow(Ints first, Ints second) {
#ifdef __wasm_simd128__
  return std::bit_cast<Shorts>(wasm_i16x8_narrow_i32x4(first, second));
#else
  return __builtin_convertvector(__builtin_shufflevector(first, second, 0, 1, 2, 3, 4, 5, 6, 7),
                                 Shorts);
#endif
}

/// Bit i is set where byte i of the mask is.
inline unsigned byte_bits(Bytes mask) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(mask);
#else
  unsigned bits = 0;
  for (unsigned i = 0; i < 16; ++i) {
    bits |= (mask[i] & 1U) << i;
  }
  return bits;
#endif
}

/// Byte i is byte `places[i]` of `bytes`.
inline Bytes picked_bytes(Bytes bytes, Bytes places) {
#ifdef __wasm_simd128__
  return std::bit_cast<Bytes>(wasm_i8x16_swizzle(bytes, places));
#else
  Bytes picked = {};
  for (int i = 0; i < 16; ++i) {
    picked[i] = bytes[places[i]];
  }
  return picked;
#endif
}

/// Modulo 2 to the 16. A signed sum may not overflow.
inline constexpr auto wrapping_sum = [](Shorts a, Shorts b) {
  using Unsigned = std::uint16_t __attribute__((vector_size(16)));
  return std::bit_cast<Shorts>(std::bit_cast<Unsigned>(a) + std::bit_cast<Unsigned>(b));
};

/// Bit 4 * row + column is set where the mask is.
inline unsigned cell_bits(const Block<Ints>& mask) {
  return lane_bits(mask[0]) | lane_bits(mask[1]) << 4U | lane_bits(mask[2]) << 8U |
         lane_bits(mask[3]) << 12U;
}

/// The least and the most that something can be in each quarter of a tile.
struct Bounds {
  Floats low;
  Floats high;
};

/// Rows, by their places among the `WalkedRows` unless it says otherwise.
using RowList = std::span<const std::uint32_t>;

/// The rows that matter in a tile. Each cell's neighbours are all of `sure` and `wanted` of `open`.
struct Candidates {
  RowList sure;
  /// In ascending order. Empty if `wanted` is 0, otherwise more than that.
  RowList open;
  std::size_t wanted = 0;
};

/// Memory that is reused from tile to tile and only ever grows.
template <class T> class Scratch {
public:
  /// Keeps what was there.
  T* reserve(std::size_t count) {
    if (values_.size() < count) [[unlikely]] {
      values_.resize(count);
    }
    return values_.data();
  }
  /// Grows towards `count` by a megabyte, and is true once there. Memory that is touched for the
  /// first time is slow enough for one big step to stall a frame.
  bool approach(std::size_t count) {
    values_.reserve(count);
    reserve(std::min(count, values_.size() + (1U << 20U) / sizeof(T)));
    return values_.size() >= count;
  }
  T* data() { return values_.data(); }
  const T* data() const { return values_.data(); }

private:
  std::vector<T> values_;
};

} // namespace knn::inline neighbours

// 128-bit vectors through the compiler's extensions, so that the code which becomes wasm SIMD also
// runs natively under sanitizers. A comparison gives -1 in each lane where it holds, else 0.
#pragma once

#include <bit>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace knn::inline neighbours {

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
using Doubles = double __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Bytes = std::uint8_t __attribute__((vector_size(16)));

inline Floats splat(float value) { return Floats{value, value, value, value}; }
inline Ints splat(std::int32_t value) { return Ints{value, value, value, value}; }
inline Ints bits_of(Floats values) { return std::bit_cast<Ints>(values); }
inline Floats floats_of(Ints bits) { return std::bit_cast<Floats>(bits); }
inline Floats to_floats(Ints values) { return __builtin_convertvector(values, Floats); }
inline Ints to_ints(Floats values) { return __builtin_convertvector(values, Ints); }

/// Neither needs an aligned address.
inline Doubles two_at(const double* from) {
  Doubles values;
  __builtin_memcpy(&values, from, sizeof values);
  return values;
}
inline void store(double* to, Doubles values) { __builtin_memcpy(to, &values, sizeof values); }

// Written this way they become wasm's pmin and pmax, one instruction on x86. Its f32x4.min, which
// minds NaN, takes eight.
template <class Lanes> Lanes lesser(Lanes a, Lanes b) { return b < a ? b : a; }
template <class Lanes> Lanes greater(Lanes a, Lanes b) { return a < b ? b : a; }

/// `values` where `mask` is set, else 0.
inline Floats where(Ints mask, Floats values) { return floats_of(mask & bits_of(values)); }

template <int A, int B, int C, int D, class Lanes> Lanes pick(Lanes values) {
  return __builtin_shufflevector(values, values, A, B, C, D);
}

#ifdef __wasm_simd128__

inline Floats magnitude(Floats values) { return wasm_f32x4_abs(values); }
inline Floats root(Floats values) { return wasm_f32x4_sqrt(values); }
inline Floats narrow(Doubles low, Doubles high) {
  return wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero(low), wasm_f32x4_demote_f64x2_zero(high),
                            0, 2);
}
inline unsigned lane_bits(Ints mask) { return wasm_i32x4_bitmask(mask); }
inline Ints pair_products(Shorts a, Shorts b) { return wasm_i32x4_dot_i16x8(a, b); }

#else

inline Floats magnitude(Floats values) { return floats_of(bits_of(values) & 0x7FFFFFFF); }
inline Floats root(Floats values) {
  return Floats{__builtin_sqrtf(values[0]), __builtin_sqrtf(values[1]), __builtin_sqrtf(values[2]),
                __builtin_sqrtf(values[3])};
}
inline Floats narrow(Doubles low, Doubles high) {
  return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3), Floats);
}
/// Bit i is set where lane i is.
inline unsigned lane_bits(Ints mask) {
  return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
}
/// Lane i is a[2i] * b[2i] + a[2i + 1] * b[2i + 1].
inline Ints pair_products(Shorts a, Shorts b) {
  const auto even = [](Shorts all) {
    return __builtin_convertvector(__builtin_shufflevector(all, all, 0, 2, 4, 6), Ints);
  };
  const auto odd = [](Shorts all) {
    return __builtin_convertvector(__builtin_shufflevector(all, all, 1, 3, 5, 7), Ints);
  };
  return even(a) * even(b) + odd(a) * odd(b);
}

#endif

} // namespace knn::inline neighbours

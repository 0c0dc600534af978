// Powers of four floats at once, which neither wasm nor the standard library offers.
#pragma once

#include "knn/simd.hpp"

namespace knn::inline neighbours {

/// Within a relative 4e-7, for an exponent that is first clamped to -126 ... 127.
inline Floats two_to_the(Floats exponent) {
  // Adding this leaves the nearest whole number in the low bits.
  const Floats rounder = splat(0x1.8p23F);
  const Floats clamped = lesser(greater(exponent, splat(-126.0F)), splat(127.0F));
  const Floats shifted = clamped + rounder;
  const Floats x = (clamped - (shifted - rounder)) * 0.69314718F;
  const Floats tail = 1.0F / 6 + x * (1.0F / 24 + x * (1.0F / 120 + x * (1.0F / 720)));
  const Floats series = 1.0F + x * (1.0F + x * (0.5F + x * tail));
  return series * floats_of((bits_of(shifted) - bits_of(rounder) + 127) << 23);
}

/// For positive, normal floats. Within 2e-7 plus the rounding of the result.
inline Floats binary_log(Floats value) {
  const Ints exponent = (bits_of(value) - bits_of(splat(0.70710678F))) >> 23;
  const Floats near_one = floats_of(bits_of(value) - exponent * (1 << 23));
  const Floats x = (near_one - 1.0F) / (near_one + 1.0F);
  const Floats squared = x * x;
  const Floats series = 1.0F + squared * (1.0F / 3 + squared * (0.2F + squared * (1.0F / 7)));
  return to_floats(exponent) + 2.88539008F * x * series;
}

/// For a base of 0 or more. Within a relative 2e-5 + 2e-7 * exponent.
inline Floats power(Floats base, float exponent) {
  return where(base > 0, two_to_the(binary_log(base) * exponent));
}

} // namespace knn::inline neighbours

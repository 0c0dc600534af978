// Finds a byte in a text, many places at a time. Cells are too short for `memchr` to pay.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace knn::inline data {

/// The position of the first of either letter, or the text's length.
inline std::size_t find_either(std::string_view text, char one, char other) {
  std::size_t at = 0;
#ifdef __wasm_simd128__
  for (; at + 16 <= text.size(); at += 16) {
    const v128_t letters = wasm_v128_load(text.data() + at);
    const std::uint32_t bits =
        wasm_i8x16_bitmask(wasm_v128_or(wasm_i8x16_eq(letters, wasm_i8x16_splat(one)),
                                        wasm_i8x16_eq(letters, wasm_i8x16_splat(other))));
    if (bits != 0) {
      return at + std::countr_zero(bits);
    }
  }
#endif
  while (at < text.size() && text[at] != one && text[at] != other) {
    ++at;
  }
  return at;
}

/// The functions below read up to this many bytes past the end of their text.
inline constexpr std::size_t scan_width = 64;

/// Bit `i` says whether `text[from + i]` is the separator.
inline std::uint64_t separator_bits(std::string_view text, std::size_t from, char separator) {
  const char* const letters = text.data() + from;
  std::uint64_t bits = 0;
#ifdef __wasm_simd128__
  for (std::size_t at = 0; at < scan_width; at += 16) {
    const v128_t same = wasm_i8x16_eq(wasm_v128_load(letters + at), wasm_i8x16_splat(separator));
    bits |= std::uint64_t{wasm_i8x16_bitmask(same)} << at;
  }
#else
  for (std::size_t at = 0; at < scan_width && from + at < text.size(); ++at) {
    bits |= std::uint64_t{letters[at] == separator} << at;
  }
#endif
  const std::size_t left = text.size() - from;
  return left < scan_width ? bits & ((std::uint64_t{1} << left) - 1) : bits;
}

inline std::uint32_t count_separators(std::string_view text, char separator) {
  std::uint32_t count = 0;
  for (std::size_t from = 0; from < text.size(); from += scan_width) {
    count += std::popcount(separator_bits(text, from, separator));
  }
  return count;
}

/// Writes the position after each separator.
inline void find_separators(std::string_view text, char separator, std::uint32_t* after) {
  for (std::size_t from = 0; from < text.size(); from += scan_width) {
    for (auto bits = separator_bits(text, from, separator); bits != 0; bits &= bits - 1) {
      *after++ = static_cast<std::uint32_t>(from + std::countr_zero(bits) + 1);
    }
  }
}

} // namespace knn::inline data

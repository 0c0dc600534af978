// Shortcuts for the cells that most files are made of: "0", "254", "-12.345". Their lengths vary in
// a way that no processor can foresee, so these work on eight letters at once, with no loop.
// Whatever they pass over goes to `written_number`, which would give the same values.
//
// Each reads up to 16 bytes past a cell that is not empty, as a `RowBlock` allows.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace knn::inline data {

static_assert(std::endian::native == std::endian::little, "The first letter is the lowest byte.");

/// The letters, with each digit as its value. Any other is then more than 9.
template <class Word> Word digits_at(const char* text) {
  Word letters = 0;
  std::memcpy(&letters, text, sizeof letters);
  return letters ^ static_cast<Word>(0x3030'3030'3030'3030U);
}

/// Has a bit set in the first byte that is more than 9, and in none before it.
template <class Word> Word past_nine(Word digits) {
  return (digits | (digits + static_cast<Word>(0x0606'0606'0606'0606U))) &
         static_cast<Word>(0xF0F0'F0F0'F0F0'F0F0U);
}

/// The value of a cell from "0" to "255", and more than 255 for any other cell, such as "07".
inline std::uint32_t byte_in(std::string_view cell) {
  constexpr std::uint32_t no_byte = 256;
  const std::size_t size = cell.size();
  if (size == 0 || size > 3) {
    return no_byte;
  }
  const char* const text = cell.data();
  // The shift drops what follows the cell, and leaves its last digit in the top byte.
  const std::uint32_t digits = digits_at<std::uint32_t>(text) << (32 - 8 * size);
  const std::uint32_t value =
      (digits >> 8U & 0xFFU) * 100 + (digits >> 16U & 0xFFU) * 10 + (digits >> 24U);
  static constexpr std::array<std::uint32_t, 4> least_unpadded{0, 0, 10, 100};
  return value | past_nine(digits) | (value < least_unpadded[size] ? no_byte : 0);
}

/// Of eight digits, the first in the lowest byte. Neighbours join into pairs, fours and the whole.
inline std::uint32_t value_of_digits(std::uint64_t digits) {
  digits = (digits * (10 * 0x100 + 1) >> 8U) & 0x00FF'00FF'00FF'00FFU;
  digits = (digits * (100 * 0x1'0000 + 1) >> 16U) & 0x0000'FFFF'0000'FFFFU;
  return static_cast<std::uint32_t>(digits * (10'000 * 0x1'0000'0000U + 1) >> 32U);
}

struct ShortDecimal {
  double value = 0;
  /// How many digits come before the mark. 0 if the cell is no short decimal.
  std::uint32_t whole_digits = 0;
  std::uint32_t decimals = 0;
  /// '.' or ',', or 0 for none.
  char mark = 0;
  bool starts_with_zero = false;
};

/// For a minus sign or none, 1 to 7 digits, and perhaps a mark with 1 to 8 more. So few digits and
/// a power of ten are both exact doubles, which makes their quotient the double nearest to the
/// text.
[[gnu::always_inline]] inline ShortDecimal short_decimal_in(std::string_view cell) {
  if (cell.empty()) {
    return {};
  }
  const std::uint32_t sign = cell[0] == '-' ? 1 : 0;
  const char* const text = cell.data() + sign;
  const auto size = static_cast<std::uint32_t>(cell.size() - sign);
  const auto whole = digits_at<std::uint64_t>(text);
  const std::uint32_t count = std::countr_zero(past_nine(whole)) / 8;
  if (count == 0 || count == 8 || count > size) {
    return {};
  }
  static constexpr std::array signs{1.0, -1.0};
  const std::uint64_t units = whole << (64 - 8 * count);
  if (count == size) {
    return {value_of_digits(units) * signs[sign], count, 0, 0, text[0] == '0'};
  }
  const char mark = text[count];
  const std::uint32_t decimals = size - count - 1;
  if ((mark != '.' && mark != ',') || decimals == 0 || decimals > 8) {
    return {};
  }
  const std::uint64_t fraction = digits_at<std::uint64_t>(text + count + 1) << (64 - 8 * decimals);
  if (past_nine(fraction) != 0) {
    return {};
  }
  static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};
  const double scale = powers[decimals];
  const double digits = count + decimals <= 8
                            ? value_of_digits(units >> (8 * decimals) | fraction)
                            : value_of_digits(units) * scale + value_of_digits(fraction);
  return {digits / scale * signs[sign], count, decimals, mark, text[0] == '0'};
}

} // namespace knn::inline data

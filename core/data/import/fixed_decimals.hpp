// A shortcut for cells that all have a point and the same number of decimals, as programs write
// them. Like those of "short_number.hpp", it reads past the cell.
#pragma once

#include "data/import/short_number.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace knn::inline data {

class FixedDecimals {
public:
  static constexpr std::uint32_t most = 6;

  /// From 1 to `most`.
  explicit FixedDecimals(std::uint32_t decimals)
      : decimals_(decimals), point_(std::uint64_t{'.' ^ '0'} << (56 - 8 * decimals)),
        before_point_(~std::uint64_t{0} >> (8 + 8 * decimals)) {
    for (std::uint32_t i = 0; i < decimals; ++i) {
      scales_ = {10 * scales_[0], 10 * scales_[1]};
    }
  }

  /// The same as `short_decimal_in`, for up to eight letters after the sign.
  [[gnu::always_inline]] ShortDecimal in(std::string_view cell) const {
    if (cell.empty()) {
      return {};
    }
    const std::uint32_t sign = cell[0] == '-' ? 1 : 0;
    const auto size = static_cast<std::uint32_t>(cell.size() - sign);
    if (size < decimals_ + 2 || size > 8) {
      return {};
    }
    const auto letters = digits_at<std::uint64_t>(cell.data() + sign);
    // The last digit goes to the top byte, and the point becomes a 0.
    const std::uint64_t digits = (letters << (64 - 8 * size)) ^ point_;
    const std::uint64_t whole = digits & before_point_;
    if ((past_nine(digits) | ((digits ^ whole) << (8 * decimals_))) != 0) {
      return {};
    }
    const auto joined = static_cast<std::int32_t>(value_of_digits(whole << 8U | (digits ^ whole)));
    return {joined / scales_[sign], size - decimals_ - 1, decimals_, '.', (letters & 0xFFU) == 0};
  }

private:
  std::uint32_t decimals_;
  std::uint64_t point_;
  std::uint64_t before_point_;
  /// Without a minus sign, and with one.
  std::array<double, 2> scales_{1, -1};
};

} // namespace knn::inline data

#include "data/import/fixed_decimals.hpp"

#include <doctest/doctest.h>

#include <bit>
#include <cstdint>
#include <string>
#include <tuple>

namespace knn {
namespace {

auto fields_of(const ShortDecimal& number) {
  return std::tuple(std::bit_cast<std::uint64_t>(number.value), number.whole_digits,
                    number.decimals, number.mark, number.starts_with_zero);
}

TEST_CASE("fixed decimals read what a short decimal would, and nothing in another form") {
  const auto check = [](const std::string& text) {
    const std::string padded = text + ",1234567890123456";
    const std::string_view cell(padded.data(), text.size());
    const ShortDecimal general = short_decimal_in(cell);
    for (std::uint32_t decimals = 1; decimals <= FixedDecimals::most; ++decimals) {
      const bool suits = general.mark == '.' && general.decimals == decimals &&
                         general.whole_digits + decimals < 8;
      INFO(text);
      REQUIRE(fields_of(FixedDecimals(decimals).in(cell)) ==
              fields_of(suits ? general : ShortDecimal{}));
    }
  };
  for (const std::string sign : {"", "-"}) {
    for (const std::string digits : {"987654321", "000000000", "012345678"}) {
      for (std::size_t size = 0; size <= digits.size(); ++size) {
        check(sign + digits.substr(0, size));
        for (std::size_t point = 0; point < size; ++point) {
          for (std::size_t other = 0; other < size; ++other) {
            for (const char letter : {'7', '.', ',', '/', '-', '(', ' ', ':', 'e', '\xFF'}) {
              std::string text = digits.substr(0, size);
              text[point] = '.';
              text[other] = letter;
              check(sign + text);
            }
          }
        }
      }
    }
  }
}

} // namespace
} // namespace knn

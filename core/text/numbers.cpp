#include "text/numbers.hpp"

#include "text/language.hpp"
#include "text/local_numbers.hpp"
#include "text/words.hpp"

#include <fast_float/fast_float.h>
#include <nlohmann/detail/conversions/to_chars.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <iterator>
#include <utility>

namespace knn::inline text {
namespace {

std::string printed(const char* format, int precision, double value) {
  std::array<char, 400> buffer{};
  const int length = std::snprintf(buffer.data(), buffer.size(), format, precision, value);
  const std::string text(buffer.data(), static_cast<std::size_t>(length));
  const bool negative_zero = text.starts_with('-') && text.find_first_not_of("-0.") == text.npos;
  return with_local_marks(negative_zero ? text.substr(1) : text);
}

/// Typographic minus signs and spaces, which come with pasted text, as their ASCII forms.
std::string with_plain_signs(std::string_view text) {
  static constexpr auto swaps = std::to_array<std::pair<std::string_view, char>>(
      {{"−", '-'}, {"–", '-'}, {"\u00A0", ' '}, {"\u2009", ' '}, {"\u202F", ' '}});
  std::string plain(text);
  for (const auto& [from, to] : swaps) {
    for (auto at = plain.find(from); at != plain.npos; at = plain.find(from, at)) {
      plain.replace(at, from.size(), 1, to);
    }
  }
  return plain;
}

/// The length of the start of `digits` that is set off in thousands, as in "12,345". 0 if none is.
std::size_t grouped_length(std::string_view digits) {
  const auto digits_end = [&](std::size_t from) {
    return std::min(digits.find_first_not_of("0123456789", from), digits.size());
  };
  const std::size_t first = digits_end(0);
  if (first == 0 || first > 3 || first == digits.size() || digits.front() == '0' ||
      std::string_view(",. ").find(digits[first]) == digits.npos) {
    return 0;
  }
  const char mark = digits[first];
  std::size_t end = first;
  while (end < digits.size() && digits[end] == mark) {
    if (digits_end(end + 1) != end + 4) {
      return 0;
    }
    end += 4;
  }
  const bool is_decimal_point = mark == '.' && digits.find_first_of(".,", first + 1) == digits.npos;
  return is_decimal_point ? 0 : end;
}

} // namespace

std::string exact_text(double value) {
  if (std::isnan(value)) {
    return "NaN";
  }
  if (std::isinf(value)) {
    return value > 0 ? "Infinity" : "-Infinity";
  }
  // std::to_chars would add 100 KB of tables to the page; the JSON library's printer is in it
  // already.
  std::array<char, 64> buffer{};
  std::string text(buffer.data(),
                   nlohmann::detail::to_chars(buffer.data(), buffer.data() + buffer.size(), value));
  if (text.ends_with(".0")) {
    text.resize(text.size() - 2);
  }
  return text;
}

std::string rounded_text(double value, int digits) {
  if (!std::isfinite(value)) {
    return exact_text(value);
  }
  const bool whole_part_fills =
      std::abs(value) >= std::pow(10.0, digits - 1) && std::abs(value) < 1e15;
  return whole_part_fills ? printed("%.*f", 0, value) : printed("%.*g", digits, value);
}

std::string fixed_text(double value, int decimals) {
  return std::isfinite(value) ? printed("%.*f", decimals, value) : exact_text(value);
}

std::string count_text(std::size_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) {
    text.insert(end - 3, number_marks().group);
  }
  return text;
}

std::optional<double> parse_number(std::string_view text) {
  using fast_float::chars_format;
  double value = 0;
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  const auto read = fast_float::from_chars(
      begin, end, value,
      chars_format::general | chars_format::allow_leading_plus | chars_format::no_infnan);
  if (read.ec != std::errc() || read.ptr != end) {
    return std::nullopt;
  }
  return value;
}

std::optional<double> parse_typed_number(std::string_view text, bool in_percent) {
  const std::string plain = with_plain_signs(text);
  std::string_view rest = trimmed(plain);
  const bool is_percent = rest.ends_with('%');
  rest.remove_suffix(is_percent ? 1 : 0);
  std::string number(rest.substr(0, rest.starts_with('-') || rest.starts_with('+') ? 1 : 0));
  rest = trimmed(rest.substr(number.size()));

  const std::size_t grouped = grouped_length(rest);
  std::ranges::copy_if(rest.substr(0, grouped), std::back_inserter(number),
                       [](char letter) { return letter >= '0' && letter <= '9'; });
  std::ranges::replace_copy(rest.substr(grouped), std::back_inserter(number), ',', '.');
  const auto value = parse_number(number);
  if (!value || !is_percent || in_percent) {
    return value;
  }
  // Moving the point gives 0.007 for 0.7 %, where dividing would give 0.006999999999999999.
  return parse_number(number + "e-2").value_or(*value / 100);
}

} // namespace knn::inline text

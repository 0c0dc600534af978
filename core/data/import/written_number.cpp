#include "data/import/written_number.hpp"

#include "data/import/separators.hpp"
#include "data/import/spelling.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <span>
#include <string>

namespace knn::inline data {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Unlike `parse_number`, gives infinities too, so that the reader can say what is wrong with them.
double parsed(std::string_view text, char mark) {
  using fast_float::chars_format;
  const fast_float::parse_options options(chars_format::general | chars_format::allow_leading_plus,
                                          mark);
  double value = 0;
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  const auto read = fast_float::from_chars_advanced(begin, end, value, options);
  return read.ec != std::errc::invalid_argument && read.ptr == end ? value : missing_cell;
}

/// Reads digits in groups of three, or of two and three as in India: "1,234.5", "1 234", "1'234".
double parsed_in_groups(std::string_view text, char mark) {
  const std::string_view gaps = mark == '.' ? ", '" : ". '";
  const auto whole = text.substr(0, text.find(mark));
  const std::size_t sign = whole.starts_with('-') || whole.starts_with('+') ? 1 : 0;
  const std::size_t first = whole.find_first_of(gaps);
  if (first == npos || first == sign || first > sign + 3 || whole[sign] == '0') {
    return missing_cell;
  }
  std::string digits(whole.substr(0, first));
  for (std::size_t gap = first; gap != npos;) {
    const std::size_t next = whole.find(whole[first], gap + 1);
    const auto group = whole.substr(gap + 1, next - gap - 1);
    const bool indian = group.size() == 2 && next != npos && whole[first] == ',';
    if ((group.size() != 3 && !indian) || !std::ranges::all_of(group, is_digit)) {
      return missing_cell;
    }
    digits += group;
    gap = next;
  }
  return parsed(digits.append(text.substr(whole.size())), mark);
}

WrittenNumber read_digits(std::string_view text) {
  const std::size_t at = find_either(text, '.', ',');
  const char mark = at < text.size() ? text[at] : '.';
  const double value = parsed(text, mark);
  if (is_missing(value)) {
    return {parsed_in_groups(text, '.'), parsed_in_groups(text, ',')};
  }
  if (at == text.size()) {
    return {value, value};
  }
  const std::size_t sign = is_digit(text.front()) ? 0 : 1;
  const bool two_ways = at > sign &&
                        may_be_thousands(at - sign, text.size() - at - 1, text[sign] == '0') &&
                        std::ranges::all_of(text.substr(at + 1), is_digit);
  const double other = two_ways ? std::round(value * 1000) : missing_cell;
  return mark == '.' ? WrittenNumber{value, other} : WrittenNumber{other, value};
}

/// Typographic minus signs and spaces, and full-width digits, as their ASCII forms.
std::string in_ascii(std::string_view text) {
  struct Swap {
    std::string_view from;
    char to;
  };
  constexpr auto swaps = std::to_array<Swap>(
      {{"−", '-'}, {"–", '-'}, {"’", '\''}, {"\u00A0", ' '}, {"\u2009", ' '}, {"\u202F", ' '}});
  const std::span all(swaps);
  std::string ascii;
  while (!text.empty()) {
    const auto swap =
        std::ranges::find_if(all, [&](const Swap& one) { return text.starts_with(one.from); });
    if (swap != all.end()) {
      ascii += swap->to;
      text.remove_prefix(swap->from.size());
    } else if (text.size() >= 3 && text.starts_with("\xEF\xBC")) {
      ascii += static_cast<char>(static_cast<unsigned char>(text[2]) - 0x60U);
      text.remove_prefix(3);
    } else {
      ascii += text.front();
      text.remove_prefix(1);
    }
  }
  return ascii;
}

/// Accountants write -12 as "(12)" or "12-".
WrittenNumber read_signed(std::string_view text) {
  std::string ascii = in_ascii(text);
  if (ascii.size() > 2 && ascii.starts_with('(') && ascii.ends_with(')')) {
    ascii = "-" + ascii.substr(1, ascii.size() - 2);
  } else if (ascii.size() > 1 && ascii.ends_with('-')) {
    ascii = "-" + ascii.substr(0, ascii.size() - 1);
  }
  return read_digits(ascii);
}

WrittenNumber with_unit(WrittenNumber number, std::string_view unit) {
  number.unit = unit;
  return number;
}

WrittenNumber read_with_unit(std::string_view cell) {
  for (const std::string_view currency : {"$", "€", "£", "¥", "₹"}) {
    if (const std::size_t at = cell.find(currency); at <= 1 && !is_digit(cell.front())) {
      const auto digits = bare(cell.substr(at + currency.size()));
      return with_unit(read_signed(std::string(cell.substr(0, at)).append(digits)), currency);
    }
  }
  constexpr std::size_t longest_unit = 8;
  const std::size_t end = cell.find_last_of("0123456789") + 1;
  const auto unit = bare(cell.substr(end));
  if (end == 0 || unit.empty() || unit.size() > longest_unit ||
      unit.find_first_of(" ,;|\t+-)") != npos || unit.front() == '.') {
    return {};
  }
  return with_unit(read_signed(cell.substr(0, end)), unit);
}

} // namespace

WrittenNumber written_number(std::string_view cell) {
  constexpr std::size_t longest = 400;
  if (cell.empty() || cell.size() > longest) {
    return {};
  }
  if (const auto number = read_digits(cell)) {
    return number;
  }
  const char first = cell.front();
  if ((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z')) {
    return {};
  }
  const auto number = read_signed(cell);
  return number ? number : read_with_unit(cell);
}

} // namespace knn::inline data

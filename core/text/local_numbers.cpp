#include "text/local_numbers.hpp"

#include "text/language.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

namespace knn::inline text {
namespace {

bool has_decimal_comma() { return number_marks().decimal == ","; }

std::string rewritten(std::string_view text, std::optional<double> number,
                      std::string (*write)(double)) {
  if (!number || !has_decimal_comma()) {
    return std::string(text);
  }
  return write(*number) + (trimmed(text).ends_with('%') ? "%" : "");
}

} // namespace

std::string with_local_marks(std::string_view plain) {
  std::string local;
  for (const char letter : plain) {
    if (letter == '.') {
      local += number_marks().decimal;
    } else if (letter == ',' && has_decimal_comma()) {
      local += between_numbers();
    } else {
      local += letter;
    }
  }
  return local;
}

std::string local_text(double value) { return with_local_marks(exact_text(value)); }

std::string_view between_numbers() { return has_decimal_comma() ? "; " : ", "; }

std::optional<double> parse_local_number(std::string_view text, bool in_percent) {
  std::string english(text);
  // Where a space sets off thousands, as in French, a point is never taken to.
  if (has_decimal_comma() && (number_marks().group == "." || text.find('.') == text.npos)) {
    for (char& letter : english) {
      if (letter == ',' || letter == '.') {
        letter = letter == ',' ? '.' : ',';
      }
    }
  }
  return parse_typed_number(english, in_percent);
}

std::string number_to_keep(std::string_view typed) {
  return rewritten(typed, parse_local_number(typed, true), exact_text);
}

std::string number_to_edit(std::string_view kept) {
  return rewritten(kept, parse_typed_number(kept, true), local_text);
}

} // namespace knn::inline text

#include "data/import/spelling.hpp"

#include "text/numbers.hpp"
#include "text/words.hpp"

#include <array>

namespace knn::inline data {
namespace {

using namespace std::string_view_literals;

constexpr std::array rare_spaces = {"\0"sv,     "\x1A"sv,   "\u00A0"sv, "\u200B"sv,
                                    "\u202F"sv, "\u3000"sv, "\uFEFF"sv};

bool may_start_missing(char letter) {
  return letter == 'N' || letter == 'n' || letter == '?' || letter == '#' || letter == '<' ||
         letter == '\\';
}

bool needs_guard(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  if (text.empty()) {
    return false;
  }
  const auto number = parse_number(text);
  return "=+-@"sv.find(text.front()) != std::string_view::npos || bare(text) != text ||
         means_missing(text) || (number && exact_text(*number) != text);
}

} // namespace

std::string_view without_spaces_around(std::string_view cell) {
  for (std::size_t size = 0; size != cell.size();) {
    cell = trimmed(cell);
    size = cell.size();
    if (cell.empty() || (is_visible_ascii(cell.front()) && is_visible_ascii(cell.back()))) {
      break;
    }
    for (const auto space : rare_spaces) {
      cell.remove_prefix(cell.starts_with(space) ? space.size() : 0);
      cell.remove_suffix(cell.ends_with(space) ? space.size() : 0);
    }
  }
  return cell;
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return lower;
}

bool means_missing(std::string_view cell) {
  // "Na" and "Nan" are left out: they are also sodium and a name.
  return cell.empty() || (may_start_missing(cell.front()) &&
                          is_one_of(cell, {"NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?",
                                           "<NA>", "\\N", "#N/A", "#NA", "#DIV/0!", "#VALUE!",
                                           "#REF!", "#NUM!", "#NAME?", "#NULL!"}));
}

bool means_no_number(std::string_view cell) {
  constexpr std::size_t longest = 7;
  return means_missing(cell) ||
         (cell.size() <= longest &&
          is_one_of(lowered(cell), {"-", "--", "–", "—", ".", "..", "na", "n/a", "n.a.", "nan",
                                    "-nan", "null", "none", "nil", "missing", "unknown"}));
}

std::string guarded(std::string_view text) {
  return (needs_guard(text) && !is_padded(text) ? "'" : "") + std::string(text);
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

} // namespace knn::inline data

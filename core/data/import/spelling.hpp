// How people and programs write the cells of a table. All text is UTF-8.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

namespace knn::inline data {

inline bool is_visible_ascii(char letter) { return letter > ' ' && letter < '\x7F'; }

/// The slow part of `bare`.
std::string_view without_spaces_around(std::string_view cell);

/// Without the spaces around it, no-break and invisible ones included.
inline std::string_view bare(std::string_view cell) {
  return cell.empty() || (is_visible_ascii(cell.front()) && is_visible_ascii(cell.back()))
             ? cell
             : without_spaces_around(cell);
}

/// With A to Z in lower case.
std::string lowered(std::string_view text);

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}

/// Empty, "NA", "?", "null", a spreadsheet's error, and the like.
bool means_missing(std::string_view cell);

/// Also "-", "None" and other words that can be labels, but among numbers mean that there is none.
bool means_no_number(std::string_view cell);

/// Digits with a zero in front, as codes have and quantities do not: "007".
inline bool is_padded(std::string_view cell) {
  return cell.size() > 1 && cell.front() == '0' &&
         std::ranges::all_of(cell, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// With an apostrophe in front if a spreadsheet would run the text as a formula, or if reading it
/// back would change it: "=1+1", "NA", "1.50".
std::string guarded(std::string_view text);

/// The reverse. Other apostrophes stay.
std::string_view unguarded(std::string_view cell);

} // namespace knn::inline data

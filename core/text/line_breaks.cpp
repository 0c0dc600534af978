#include "text/line_breaks.hpp"

#include <algorithm>

namespace knn::inline text {
namespace {

/// Each of these characters takes three bytes.
constexpr std::size_t wide_size = 3;
constexpr std::string_view never_first = "，。、；：？！）》」』】”’…％";
constexpr std::string_view never_last = "（《「『【“‘";

/// From U+3000 to U+9FFF, or a full-width form.
bool is_wide(std::string_view character) {
  const int lead = character.size() == wide_size ? static_cast<unsigned char>(character[0]) : 0;
  return (lead >= 0xE3 && lead <= 0xE9) || character.starts_with("\xEF\xBC");
}

bool is_among(std::string_view marks, std::string_view character) {
  return character.size() == wide_size && marks.find(character) != marks.npos;
}

bool may_break(std::string_view text, std::size_t at) {
  if (text[at] == ' ') {
    return !text.substr(at).starts_with(" %"); // a percent sign stays with its number
  }
  const std::string_view before =
      text.substr(at - std::min(at, wide_size), std::min(at, wide_size));
  const std::string_view after = text.substr(at, wide_size);
  return (is_wide(before) || is_wide(after)) && !is_among(never_last, before) &&
         !is_among(never_first, after);
}

} // namespace

std::size_t last_line_break(std::string_view text, std::size_t most) {
  if (most >= text.size()) {
    return text.size();
  }
  while (most > 0 && !may_break(text, most)) {
    --most;
  }
  return most;
}

} // namespace knn::inline text

#include "ui/kit/measure.hpp"

#include "platform/browser_text.hpp"
#include "text/line_breaks.hpp"
#include "ui/kit/fonts.hpp"

#include <imgui.h>

#include <algorithm>

namespace knn::inline ui {
namespace {

/// More than any line holds. It bounds the work on a cell that holds a whole essay.
constexpr std::size_t longest_line = 1200;

/// The start of the character that `position` is in.
std::size_t character_start(std::string_view text, std::size_t position) {
  while (position > 0 && position < text.size() && (text[position] & 0xC0) == 0x80) {
    --position;
  }
  return std::min(position, text.size());
}

/// How many bytes fit in `width`, in whole characters.
std::size_t fitting(std::string_view text, float width, bool bold, float size) {
  std::size_t low = 0;
  std::size_t high = std::min(text.size(), longest_line);
  while (low < high) {
    const std::size_t middle = (low + high + 1) / 2;
    if (text_width(text.substr(0, character_start(text, middle)), bold, size) <= width) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return character_start(text, low);
}

std::size_t first_line_length(std::string_view text, float width, bool bold) {
  text = text.substr(0, text.find('\n'));
  const std::size_t fits = fitting(text, width, bold, text_size);
  if (fits == text.size()) {
    return fits;
  }
  if (const std::size_t end = last_line_break(text, fits); end > 0) {
    return end;
  }
  constexpr std::size_t longest_character = 4;
  return fits > 0 ? fits : std::max<std::size_t>(character_start(text, longest_character), 1);
}

} // namespace

float text_width(std::string_view text, bool bold, float size) {
  text = text.substr(0, character_start(text, longest_line));
  if (text.empty()) {
    return 0;
  }
  if (!font_covers(text)) {
    return browser_text_width(text, bold, size);
  }
  const SizedFont sized = sized_font(bold, size);
  return sized.font->CalcTextSizeA(sized.size, FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

std::string elided(std::string_view text, float width, bool bold, float size) {
  // The slack is for widths that were worked out from this very text, and rounded on the way.
  if (text_width(text, bold, size) <= width + 0.75F) {
    return std::string(text);
  }
  const float room = width - text_width("…", bold, size);
  return std::string(text.substr(0, fitting(text, room, bold, size))) + "…";
}

std::vector<std::string_view> wrapped(std::string_view text, float width, bool bold) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, first_line_length(text, width, bold)));
    text.remove_prefix(lines.back().size());
    if (text.starts_with(' ') || text.starts_with('\n')) {
      text.remove_prefix(1);
    }
  }
  return lines;
}

} // namespace knn::inline ui

#include "data/import/lines.hpp"

#include "data/import/separators.hpp"
#include "data/import/sheet.hpp"

#include <cstring>

namespace knn::inline data {

bool is_plain_ascii(std::string_view text) {
  // With no early exit, the compiler takes many letters at a time.
  unsigned char odd = 0;
  for (const char letter : text) {
    odd |= (letter & 0x80) | (letter == packed_cell_end || letter == packed_row_end ? 1 : 0);
  }
  return odd == 0;
}

std::string_view with_plain_line_ends(std::span<char> text) {
  const std::string_view all(text.data(), text.size());
  std::size_t from = find_either(all, '\r', '\r');
  std::size_t kept = from;
  while (from < all.size()) {
    from += all.substr(from).starts_with("\r\n") ? 2 : 1;
    text[kept++] = '\n';
    const std::size_t length = find_either(all.substr(from), '\r', '\r');
    std::memmove(text.data() + kept, text.data() + from, length);
    kept += length;
    from += length;
  }
  return all.substr(0, kept);
}

} // namespace knn::inline data

// Where a line of text may end.
#pragma once

#include <cstddef>
#include <string_view>

namespace knn::inline text {

/// The longest first line of at most `most` bytes, or 0 if the text cannot be broken so early. A
/// line ends before a space, or beside a Chinese or Japanese character, which need none.
std::size_t last_line_break(std::string_view text, std::size_t most);

} // namespace knn::inline text

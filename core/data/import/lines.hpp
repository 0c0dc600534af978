// A text file's bytes on their way to a parser.
#pragma once

#include <span>
#include <string_view>

namespace knn::inline data {

/// Whether it needs no decoding, and is free of the marks that packed rows use.
bool is_plain_ascii(std::string_view text);

/// Rewrites "\r\n" and "\r" as "\n", in place, and gives what the text has become.
std::string_view with_plain_line_ends(std::span<char> text);

} // namespace knn::inline data

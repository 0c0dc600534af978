// Names and lists as they go into the slots of a message.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace knn::inline text {

/// "1 row", "2 rows". `many` defaults to `one` with an "s".
std::string counted(std::size_t count, std::string_view one, std::string_view many = {});

/// In double quotes, and cut short if long, for a message.
std::string in_quotes(std::string_view text);

/// "a, b, c". `items` is not empty.
std::string with_commas(std::span<const std::string> items);
/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items);
/// "a, b or c".
std::string listed_or(std::span<const std::string> items);

/// Without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

} // namespace knn::inline text

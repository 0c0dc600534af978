// Numbers as the reader's language writes them. In numbers.hpp, `rounded_text`, `fixed_text` and
// `count_text` follow the language too, while `exact_text` and the parsers never do.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace knn::inline text {

/// A number or a list as a link holds it, for the screen: "0.5,2" is "0,5; 2" in German.
std::string with_local_marks(std::string_view plain);

/// `exact_text`, for the screen.
std::string local_text(double value);

/// ", ", or "; " where a comma is the decimal mark.
std::string_view between_numbers();

/// `parse_typed_number`, for what the reader types: in German "1,000" is one and "1.000" a
/// thousand. The other mark still serves where it cannot mislead, as in "0.5".
std::optional<double> parse_local_number(std::string_view text, bool in_percent = false);

/// For a typed text that is kept, and read later by `parse_typed_number` in whatever language. A
/// text that is no number stays as it is. `number_to_edit` is the reverse.
std::string number_to_keep(std::string_view typed);
std::string number_to_edit(std::string_view kept);

} // namespace knn::inline text

// Numbers written and read: for people, and exactly for files.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace knn::inline text {

/// The shortest text that reads back as the same double: "0.1", "1700000003", "1e+21", "NaN".
std::string exact_text(double value);

/// Rounded for reading, to `digits` significant digits but never within the whole part: "0.293".
std::string rounded_text(double value, int digits = 3);

/// With exactly `decimals` places: "0.880".
std::string fixed_text(double value, int decimals);

/// With thousands separators: "500,000".
std::string count_text(std::size_t count);

/// The whole text as a finite number with a decimal point.
std::optional<double> parse_number(std::string_view text);

/// A finite number as a person types it, with spaces around it or not: "0.5", "0,5", "−3", "1 000",
/// "1.234,5". "20%" is 0.2. A comma sets off thousands wherever it can: "1,000" is a thousand, but
/// "0,125" is an eighth. A single point is always the decimal point. For an amount that is itself
/// counted `in_percent`, "20%" is 20.
std::optional<double> parse_typed_number(std::string_view text, bool in_percent = false);

} // namespace knn::inline text

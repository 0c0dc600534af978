// One measured variable: a value, and how finely a student is shown it.
#pragma once

#include "text/label.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace knn::inline lessons {

enum class Precision : std::uint8_t { exact, whole, three_decimals, three_digits, four_digits };

struct LessonVariable {
  /// A number as it was measured, or a text such as a class's name.
  Label value;
  Precision precision = Precision::exact;
};

std::string variable_text(const LessonVariable& variable);

/// The number that `variable_text` would show for `number`.
double rounded(double number, Precision precision);

/// What answers and goals are compared with: rounded as it is shown, so that a score that reads
/// 0.900 reaches 0.9. Nothing for a text, unless it is a class whose name is a number.
std::optional<double> number_of(const LessonVariable& variable);

} // namespace knn::inline lessons

#include "lessons/variable.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline lessons {
namespace {

bool counts_digits(Precision precision) {
  return precision == Precision::three_digits || precision == Precision::four_digits;
}

/// Decimals, or significant digits.
int places(Precision precision) {
  if (precision == Precision::whole) {
    return 0;
  }
  return precision == Precision::four_digits ? 4 : 3;
}

/// As printf rounds, so that a lesson agrees with the rest of the page: to the nearest, and from
/// exactly halfway to the even digit.
double to_decimals(double number, double decimals) {
  const double scale = std::pow(10.0, decimals);
  const double scaled = number * scale;
  if (!std::isfinite(scaled)) {
    return number;
  }
  // The product may only seem to be halfway. What it lost says on which side it lies.
  const double lost = std::fma(number, scale, -scaled);
  if (scaled - std::floor(scaled) == 0.5 && lost != 0) {
    return (lost > 0 ? std::ceil(scaled) : std::floor(scaled)) / scale;
  }
  return std::nearbyint(scaled) / scale;
}

} // namespace

double rounded(double number, Precision precision) {
  if (precision == Precision::exact || number == 0) {
    return number;
  }
  if (!counts_digits(precision)) {
    return to_decimals(number, places(precision));
  }
  const double whole_digits = std::floor(std::log10(std::abs(number))) + 1;
  return to_decimals(number, std::max(0.0, places(precision) - whole_digits));
}

std::string variable_text(const LessonVariable& variable) {
  if (variable.precision == Precision::exact) {
    return label_text(variable.value);
  }
  const double number = std::get<double>(variable.value);
  return counts_digits(variable.precision) ? rounded_text(number, places(variable.precision))
                                           : fixed_text(number, places(variable.precision));
}

std::optional<double> number_of(const LessonVariable& variable) {
  const auto* number = std::get_if<double>(&variable.value);
  return number != nullptr ? rounded(*number, variable.precision)
                           : parse_number(std::get<std::string>(variable.value));
}

} // namespace knn::inline lessons

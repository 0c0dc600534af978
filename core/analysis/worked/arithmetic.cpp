#include "analysis/worked/arithmetic.hpp"

#include "text/local_numbers.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace knn::inline analysis {
namespace {

/// A double holds no more for certain.
constexpr int most_digits = 15;
constexpr std::size_t longest_datum = 8;

Written as_written(const std::string& text, double value) {
  return {text.starts_with('-') ? "−" + text.substr(1) : text,
          parse_local_number(text).value_or(value)};
}

} // namespace

std::string WorkedLine::equation() const {
  return forms.empty() ? result : joined(forms, " = ") + " = " + result;
}

std::string WorkedLine::short_equation() const {
  return forms.empty() ? result : forms.front() + " = " + result;
}

std::string Written::operand() const { return value < 0 ? "(" + text + ")" : text; }

Written written(double value, int digits) {
  // A half, as in 0.105² = 0.011025, may be a hair less as a double. On paper it rounds up.
  const double nudged = digits < 12 && std::abs(value) < 1e11 ? value * (1 + 1e-14) : value;
  return as_written(digits > most_digits ? local_text(value) : rounded_text(nudged, digits), value);
}

Written written_datum(double value, int digits) {
  const std::string exact = local_text(value + 0.0); // adding 0 turns -0 into 0
  return exact.size() <= longest_datum ? as_written(exact, value) : written(value, digits);
}

std::string joined(std::span<const std::string> terms, std::string_view between) {
  std::string text;
  for (const std::string& term : terms) {
    text += text.empty() ? "" : between;
    text += term;
  }
  return text;
}

void Working::compare(double value, double truth, int digits) {
  if (!std::isfinite(value)) {
    miss = std::numeric_limits<double>::infinity();
  } else if (written(value, digits).text != written(truth, digits).text) {
    miss = std::max(miss, std::abs(value - truth));
  }
}

std::vector<WorkedStep> with_enough_digits(int least, const std::function<Working(int)>& work) {
  Working best = work(least);
  for (int digits = least + 1; best.miss > 0 && digits <= most_digits; ++digits) {
    if (Working next = work(digits); next.miss < best.miss) {
      best = std::move(next);
    }
  }
  return std::move(best.steps);
}

} // namespace knn::inline analysis

#include "plot/ticks.hpp"

#include "text/local_numbers.hpp"
#include "text/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace knn::inline plot {
namespace {

/// Doubles hold about 16 digits, so a step finer than this share of the values cannot be written.
constexpr double finest_share = 1e-15;

/// `digit` times ten to the `exponent`.
struct Step {
  std::int64_t digit = 1;
  int exponent = 0;

  /// Through the decimal text, which gives the nearest double: 3 * 0.1 is not 0.3.
  double times(std::int64_t count) const {
    return parse_number(std::to_string(count * digit) + "e" + std::to_string(exponent)).value_or(0);
  }
  Step coarser() const {
    return digit == 5 ? Step{1, exponent + 1} : Step{digit == 1 ? 2 : 5, exponent};
  }
};

Step power_of_ten_below(double size) { return {1, static_cast<int>(std::floor(std::log10(size)))}; }

Step step_within(double value, double resolution) {
  return power_of_ten_below(std::max({resolution, std::abs(value) * finest_share, 1e-300}));
}

std::string label_of(double value, Step step) {
  const bool plain = step.exponent >= -6 && step.exponent < 9;
  return plain ? fixed_text(value, std::max(0, -step.exponent)) : local_text(value);
}

} // namespace

std::vector<Tick> round_ticks(double low, double high, std::size_t most, double least_step) {
  const double span = high - low;
  if (!(span > 1e-300 && span < 1e300) || most == 0) {
    return {};
  }
  const double least = std::max({span / static_cast<double>(most), least_step,
                                 std::max(std::abs(low), std::abs(high)) * finest_share});
  for (Step step = power_of_ten_below(least);; step = step.coarser()) {
    if (step.times(1) < least) {
      continue;
    }
    std::vector<Tick> ticks;
    for (auto count = static_cast<std::int64_t>(std::floor(low / step.times(1))) - 1;
         step.times(count) <= high; ++count) {
      if (const double value = step.times(count); value >= low) {
        ticks.push_back({value, (value < 0 ? "−" : "") + label_of(std::abs(value), step)});
      }
    }
    if (ticks.size() <= most) {
      return ticks;
    }
  }
}

double round_to_resolution(double value, double resolution) {
  const Step step = step_within(value, resolution);
  return step.times(std::llround(value / step.times(1)));
}

std::string text_to_resolution(double value, double resolution) {
  return label_of(round_to_resolution(value, resolution), step_within(value, resolution));
}

} // namespace knn::inline plot

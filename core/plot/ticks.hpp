// Round numbers along an axis.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace knn::inline plot {

struct Tick {
  double value = 0;
  /// With a true minus sign, U+2212.
  std::string label;
};

/// At most `most` ticks from `low` to `high`, ascending, a step of 1, 2 or 5 times a power of ten
/// apart and at least `least_step` (1 for an axis of whole numbers). No two labels are the same,
/// however large the values are beside their step. None if the range is empty or not finite.
std::vector<Tick> round_ticks(double low, double high, std::size_t most, double least_step = 0);

/// The nearest multiple of the largest power of ten that is at most `resolution`.
double round_to_resolution(double value, double resolution);

/// A value with just the digits that tell it from one `resolution` away: "0.25", "1700000002".
std::string text_to_resolution(double value, double resolution);

} // namespace knn::inline plot

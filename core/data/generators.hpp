// The sources behind the generated data sets. Each can be sampled, and knows its own truth, which
// is what a model is trying to find. Positions lie roughly between 0 and 10.
#pragma once

#include "base/box.hpp"
#include "base/random.hpp"
#include "data/table.hpp"

#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// Classes of points that scatter normally around spots or along paths.
struct ClassSource {
  /// A position for each number from 0 to 1.
  using Path = Point (*)(double along);

  struct Class {
    std::string name;
    Path path = nullptr;
    /// How many rows of each round of dealing are of this class.
    std::size_t weight = 1;
    /// Evenly spread along the path, close enough to stand in for it.
    std::vector<Point> stops;
  };

  /// Sorted by name.
  std::vector<Class> classes;
  double deviation = 1;

  /// Columns x, y and class.
  Table draw(std::size_t size, std::uint32_t seed) const;
  /// The probability of each class at a position.
  std::vector<double> shares_at(Point point) const;
  /// The likeliest class: the best that any model can answer.
  std::size_t bayes_class(Point point) const;
  /// How often that answer is wrong, estimated from a fixed sample to within about 0.005.
  double bayes_error() const;
};

/// Values that scatter normally around a function of x, with x uniform from `x_min` to `x_max`.
struct CurveSource {
  static constexpr double x_min = 0;
  static constexpr double x_max = 10;

  double (*value_at)(double x) = nullptr;
  double deviation = 1;

  /// Columns x and y.
  Table draw(std::size_t size, std::uint32_t seed) const;
  double noise_variance() const { return deviation * deviation; }
};

/// Nothing for a data set whose truth is not of this kind. `noise` is from 0 to 1.
std::optional<ClassSource> class_source(std::string_view key, double noise);
std::optional<CurveSource> curve_source(std::string_view key, double noise);

/// Columns mass, width, height and fruit.
Table draw_fruit(std::size_t size, double noise, std::uint32_t seed);
/// Ten yes/no columns, then the kind of animal.
Table draw_yes_no(std::size_t size, double noise, std::uint32_t seed);

/// Short numbers read well in a table and a link, and hide the last bit of `sin` and `log`, which
/// differs between platforms. `per_unit` is 1000 for three decimals.
inline double snapped(double value, double per_unit) {
  return std::round(value * per_unit) / per_unit + 0.0; // adding 0 turns -0 into 0
}

} // namespace knn::inline data

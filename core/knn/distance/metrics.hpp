// The metrics, each a small type. To add one, write its type, put it at the end of `AnyMetric` and
// of `Metric`, and give it a row in scene/settings_table.cpp.
//
// A metric measures between points of a `Space`. `gap(i)` is their difference along dimension i.
//   measure   orders rows as their distances do
//   distance  the distance for a measure
//   part      a dimension's part in the distance, for a gap given as a share of the widest
//   norm      what the search's integer filter computes, and `reach`: how large that can be for a
//             row within a measure
//
// Region maps are far quicker for a metric that can also order rows by a key in floats:
//   term, join   the key is the join of each gap's term, and never falls when a gap widens
//   from_key     the distance for a key, which goes as the key to the power `sensitivity`
//   tolerance    twice the relative error of a key, or more; `underflow` is the absolute one
#pragma once

#include "knn/distance/powers.hpp"
#include "knn/options.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <variant>

namespace knn::inline neighbours {

enum class Embedding : std::uint8_t { stretched, unit_length, whitened };
enum class Norm : std::uint8_t { squares, sum, largest, count };

template <class Gap, class Term> double sum_over(std::size_t dimensions, Gap gap, Term term) {
  double sum = 0;
  for (std::size_t i = 0; i < dimensions; ++i) {
    sum += term(std::abs(gap(i)));
  }
  return sum;
}

/// The gaps between two rows in memory.
struct RowGaps {
  const double* a;
  const double* b;
  double operator()(std::size_t i) const { return a[i] - b[i]; }
};

template <class Gap> Doubles two_gaps(Gap gap, std::size_t i) {
  return Doubles{gap(i), gap(i + 1)};
}
inline Doubles two_gaps(RowGaps gap, std::size_t i) {
  return two_at(gap.a + i) - two_at(gap.b + i);
}

/// Long sums run in four strands, which a processor adds side by side. Short ones keep the plain
/// order, so that they round as scikit-learn's do.
template <class Gap> double sum_of_squares(std::size_t dimensions, Gap gap) {
  double sum = 0;
  std::size_t i = 0;
  if (dimensions >= 16) {
    Doubles strands[2] = {};
    for (; i + 4 <= dimensions; i += 4) {
      const Doubles gaps[] = {two_gaps(gap, i), two_gaps(gap, i + 2)};
      strands[0] += gaps[0] * gaps[0];
      strands[1] += gaps[1] * gaps[1];
    }
    sum = (strands[0] + strands[1])[0] + (strands[0] + strands[1])[1];
  }
#pragma GCC unroll 1
  for (; i < dimensions; ++i) {
    sum += gap(i) * gap(i);
  }
  return sum;
}

struct MetricDefaults {
  static constexpr Embedding embedding = Embedding::stretched;
  /// Doubling every gap doubles the distance.
  static constexpr bool scales_evenly = true;
  /// Up to this measure, wider gaps never mean a smaller one.
  static constexpr double bound_cap = std::numeric_limits<double>::infinity();
  /// Steps of `WorkMeter` for one dimension.
  static constexpr std::size_t cost = 1;
  static double distance(double measure) { return measure; }
  static double reach(double measure) { return measure; }

  static Floats join(Floats a, Floats b) { return a + b; }
  static Floats from_key(Floats key) { return key; }
  static float sensitivity() { return 1; }
  /// 16 float roundings of 6e-8. A leaf's key has 5 (a gap squared, two joins), so comparing two
  /// takes 13. A tile's bound has 14 (four in a gap, squared, three joins, two to widen it).
  static float tolerance() { return 1e-6F; }
  /// Ample for a few terms that each fall below the least normal float, 1.2e-38.
  static float underflow() { return 1e-35F; }

  bool operator==(const MetricDefaults&) const = default;
};

struct Euclidean : MetricDefaults {
  static Norm norm() { return Norm::squares; }
  static double part(double gap) { return gap * gap; }
  template <class Gap> static double measure(std::size_t dimensions, Gap gap) {
    return std::sqrt(sum_of_squares(dimensions, gap));
  }

  static Floats term(Floats gap) { return gap * gap; }
  static Floats from_key(Floats key) { return root(key); }
  static float sensitivity() { return 0.5F; }
};

struct Manhattan : MetricDefaults {
  static Norm norm() { return Norm::sum; }
  static double part(double gap) { return gap; }
  template <class Gap> static double measure(std::size_t dimensions, Gap gap) {
    return sum_over(dimensions, gap, part);
  }

  static Floats term(Floats gap) { return magnitude(gap); }
};

struct Chebyshev : MetricDefaults {
  static Norm norm() { return Norm::largest; }
  static double part(double gap) { return gap == 1 ? 1 : 0; }
  template <class Gap> static double measure(std::size_t dimensions, Gap gap) {
    double widest = 0;
    for (std::size_t i = 0; i < dimensions; ++i) {
      widest = std::max(widest, std::abs(gap(i)));
    }
    return widest;
  }

  static Floats term(Floats gap) { return magnitude(gap); }
  static Floats join(Floats a, Floats b) { return greater(a, b); }
};

/// Below p = 1 the root is left out of the measure, since it overflows for a small p.
struct Minkowski : MetricDefaults {
  static constexpr std::size_t cost = 30;
  double p = 2;

  /// A p-norm is never less than one with a greater p.
  Norm norm() const { return p < 1 ? Norm::sum : p < 2 ? Norm::squares : Norm::largest; }
  double part(double gap) const { return std::pow(gap, p); }
  double distance(double measure) const { return p < 1 ? std::pow(measure, 1 / p) : measure; }
  double reach(double measure) const { return distance(measure); }
  template <class Gap> double measure(std::size_t dimensions, Gap gap) const {
    const double sum = sum_over(dimensions, gap, [&](double size) { return part(size); });
    if (p < 1) {
      return sum;
    }
    // Otherwise terms have overflowed or lost digits, so the gaps are scaled first, as in hypot.
    if (sum > 1e-280 && sum < 1e280) {
      return std::pow(sum, 1 / p);
    }
    const double widest = Chebyshev::measure(dimensions, gap);
    const auto relative = [&](double size) { return part(size / widest); };
    return widest == 0 ? 0 : widest * std::pow(sum_over(dimensions, gap, relative), 1 / p);
  }

  Floats term(Floats gap) const { return power(magnitude(gap), static_cast<float>(p)); }
  Floats from_key(Floats key) const { return power(key, sensitivity()); }
  float sensitivity() const { return static_cast<float>(1 / p); }
  /// Twice the error of `power`, plus p times the four roundings of a gap.
  float tolerance() const { return static_cast<float>(5e-5 + 1e-6 * p); }
  /// Two keys have six terms, and `power` may give any gap below 2e-38 the term of that.
  float underflow() const { return static_cast<float>(std::max(1e-35, 6 * std::pow(2e-38, p))); }

  bool operator==(const Minkowski&) const = default;
};

/// Half the squared distance between unit vectors, which unlike 1 - cos keeps small angles. A zero
/// vector is marked by `zero_mark` in a dimension of its own, negative for a query.
struct Cosine : MetricDefaults {
  static constexpr Embedding embedding = Embedding::unit_length;
  static constexpr bool scales_evenly = false;
  static constexpr double bound_cap = 1;
  static constexpr double zero_mark = 3;

  static Norm norm() { return Norm::squares; }
  static double part(double gap) { return gap * gap; }
  static double reach(double measure) {
    return measure < 1 ? std::sqrt(2 * measure) : std::numeric_limits<double>::infinity();
  }
  template <class Gap> static double measure(std::size_t dimensions, Gap gap) {
    const double squares = sum_of_squares(dimensions, gap);
    return squares >= zero_mark * zero_mark ? 1 : std::min(squares / 2, 2.0);
  }
};

/// Measures the number of features that differ.
struct Hamming : MetricDefaults {
  static constexpr bool scales_evenly = false;
  /// Those with a weight above 0. The others are not compared.
  std::size_t features = 1;

  static Norm norm() { return Norm::count; }
  static double part(double gap) { return gap != 0 ? 1 : 0; }
  double distance(double measure) const {
    return measure == 0 ? 0 : measure / static_cast<double>(features);
  }
  template <class Gap> static double measure(std::size_t dimensions, Gap gap) {
    return sum_over(dimensions, gap, part);
  }
  bool operator==(const Hamming&) const = default;
};

struct Mahalanobis : Euclidean {
  static constexpr Embedding embedding = Embedding::whitened;
};

/// In the order of `Metric`, which needs a name only for those that other code singles out.
using AnyMetric =
    std::variant<Euclidean, Manhattan, Chebyshev, Minkowski, Cosine, Hamming, Mahalanobis>;

inline AnyMetric metric_of(const ModelOptions& options, std::size_t features) {
  if (options.metric == Metric::minkowski) {
    return options.p == 1   ? AnyMetric(Manhattan{})
           : options.p == 2 ? AnyMetric(Euclidean{})
                            : AnyMetric(Minkowski{{}, options.p});
  }
  if (options.metric == Metric::hamming) {
    return Hamming{{}, features - std::ranges::count(options.feature_weights, 0.0)};
  }
  const auto numbered = [&]<class... M>(const std::variant<M...>& /*list*/) {
    const AnyMetric all[] = {M{}...};
    return all[static_cast<std::size_t>(options.metric)];
  };
  return numbered(AnyMetric());
}

template <class M>
double measure_between(const M& metric, std::size_t dimensions, const double* a, const double* b) {
  return metric.measure(dimensions, RowGaps{a, b});
}

} // namespace knn::inline neighbours

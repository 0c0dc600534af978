#include "knn/search/byte_rows.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline neighbours {
namespace {

using Halves = std::uint16_t __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));

/// Chunks between two looks at whether a row is out of reach already.
constexpr std::size_t stretch = 16;

/// Above the relative error of one rounding to a float, 2^-24.
constexpr double float_error = 6e-8;

Bytes sixteen_at(const std::uint8_t* from) {
  Bytes values;
  __builtin_memcpy(&values, from, sizeof values);
  return values;
}

/// False unless the values are all bytes. It has no branch, so that it becomes SIMD.
bool narrow_to_bytes(Row values, std::uint8_t* __restrict bytes) {
  constexpr double shift = 0x1.8p52;
  std::uint64_t flaws = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    // Adding this leaves the nearest whole number in the low bits.
    const double shifted = values[i] + shift;
    const auto whole = std::bit_cast<std::uint64_t>(shifted) - std::bit_cast<std::uint64_t>(shift);
    bytes[i] = static_cast<std::uint8_t>(whole);
    flaws |= whole >> 8U | std::bit_cast<std::uint64_t>(shifted - shift - values[i]);
  }
  return flaws == 0;
}

double sum_of(Floats four) { return (four[0] + four[1]) + (four[2] + four[3]); }

} // namespace

bool ByteRows::suits(const Points& points) {
  const FeatureMatrix& x = points.training->x;
  // With more features a sum of squares could overflow.
  return x.is_bytes() && x.columns() >= 16 && x.columns() <= 30'000 &&
         points.space->embedding() != Embedding::whitened &&
         !std::holds_alternative<Minkowski>(points.space->metric());
}

/// Lane j of a chunk's vector i is its byte 4j + i, which a shift and a mask bring there.
void ByteRows::spread(std::vector<Floats>& lanes, auto value) const {
  lanes.assign(4 * chunks_, Floats{});
  auto* const floats = reinterpret_cast<float*>(lanes.data());
  for (std::size_t feature = 0; feature < features_; ++feature) {
    const std::size_t chunk = feature / 16;
    const std::size_t byte = feature - start_of(chunk);
    floats[16 * chunk + byte % 4 * 4 + byte / 4] = static_cast<float>(value(feature));
  }
}

ByteRows::ByteRows(const Points& points)
    : bytes_(points.training->x.bytes().data()), features_(points.training->x.columns()),
      chunks_((features_ + 15) / 16), norm_(points.space->norm()),
      is_identity_(points.space->is_identity()),
      is_cosine_(points.space->embedding() == Embedding::unit_length), query_(features_) {
  for (std::size_t byte = 16 * chunks_ - features_; byte < 16; ++byte) {
    own_[byte] = 0xFF;
  }
  // Points that are held are measured about as quickly, and floats cannot tell what is equal.
  if (points.held || norm_ == Norm::count) {
    return;
  }
  double steepest = 0;
  for (std::size_t feature = 0; feature < features_; ++feature) {
    const Stretch& each = points.space->stretch(feature);
    slopes_.push_back(each.weight / each.scale);
    intercepts_.push_back(-each.centre * slopes_.back());
    steepest = std::max(steepest, slopes_.back());
  }
  if (steepest < 1e-100 || steepest > 1e100) {
    return;
  }
  unit_ = steepest;
  spread(slope_lanes_, [&](std::size_t i) { return slopes_[i] /= unit_; });
  spread(intercept_lanes_, [&](std::size_t i) { return intercepts_[i] /= unit_; });
  // Each lane adds a term for every fourth feature, and a term and the last sum take a few more.
  relative_error_ = (static_cast<double>(4 * chunks_) + 8) * float_error;
}

void ByteRows::start(Row point) {
  is_exact_ = is_identity_ && narrow_to_bytes(point.first(features_), query_.data());
  if (is_exact_ || unit_ == 0) {
    return;
  }
  double sizes = 0;
  const auto intercept = [&](std::size_t i) {
    const double value = intercepts_[i] - (is_cosine_ ? 0 : point[i] / unit_);
    sizes += 255 * slopes_[i] + std::abs(value);
    return std::clamp(value, -1e9, 1e9);
  };
  spread(intercept_lanes_, intercept);
  if (is_cosine_) {
    spread(query_lanes_, [&](std::size_t i) { return point[i]; });
  }
  // A value takes three roundings of at most its terms' size. The fourth covers those of the
  // doubles that it stands for, and the underflow of a square, since the steepest slope is 1.
  absolute_error_ = sizes < 1e9 ? 4 * float_error * sizes : std::numeric_limits<double>::infinity();
}

template <Norm Kind>
std::int32_t ByteRows::score_by(const std::uint8_t* row, std::int32_t limit) const {
  const std::uint8_t* const query = query_.data();
  Ints total = {};
  const auto add = [&](std::size_t at, Bytes mask) {
    const Bytes a = sixteen_at(row + at);
    const Bytes b = sixteen_at(query + at);
    const auto sizes = std::bit_cast<Halves>((greater(a, b) - lesser(a, b)) & mask);
    const auto even = std::bit_cast<Shorts>(sizes & 0xFF);
    const auto odd = std::bit_cast<Shorts>(sizes >> 8);
    if constexpr (Kind == Norm::sum) {
      total = add_sizes<Kind>(total, even + odd);
    } else {
      total = add_sizes<Kind>(add_sizes<Kind>(total, even), odd);
    }
  };
  const std::size_t last = chunks_ - 1;
  add(start_of(last), own_);
  for (std::size_t chunk = 0;;) {
    for (const std::size_t end = std::min(chunk + stretch, last); chunk < end; ++chunk) {
      add(16 * chunk, ~Bytes{});
    }
    if (const std::int32_t score = joint_score<Kind>(total); chunk == last || score > limit) {
      return score;
    }
  }
}

std::int32_t ByteRows::score(std::size_t row, std::int32_t limit) const {
  return with_norm(norm_,
                   [&]<Norm Kind>() { return score_by<Kind>(bytes_ + row * features_, limit); });
}

template <class Add>
void ByteRows::for_each_four(const std::uint8_t* row, std::size_t begin, std::size_t end,
                             Add add) const {
  const Floats* const slopes = slope_lanes_.data();
  const Floats* const intercepts = intercept_lanes_.data();
  for (std::size_t chunk = begin; chunk < end; ++chunk) {
    const auto words = std::bit_cast<Words>(sixteen_at(row + start_of(chunk)));
#pragma GCC unroll 4
    for (std::size_t i = 0; i < 4; ++i) {
      const Floats bytes = to_floats(std::bit_cast<Ints>((words >> (8 * i)) & 0xFF));
      add(i, 4 * chunk + i, bytes * slopes[4 * chunk + i] + intercepts[4 * chunk + i]);
    }
  }
}

/// The sum of the gaps' errors is at least their norm, so it bounds the error of the distance.
template <class M> bool ByteRows::is_beyond_by(const std::uint8_t* row, double cutoff) const {
  const double reach = (cutoff / unit_ + absolute_error_) * (1 + relative_error_);
  Floats keys[4] = {};
  for (std::size_t chunk = 0; chunk < chunks_; chunk += stretch) {
    for_each_four(row, chunk, std::min(chunk + stretch, chunks_),
                  [&](std::size_t strand, std::size_t /*at*/, Floats gaps) {
                    keys[strand] = M::join(keys[strand], M::term(gaps));
                  });
    Floats key = M::join(M::join(keys[0], keys[1]), M::join(keys[2], keys[3]));
    key = M::join(key, pick<2, 3, 0, 1>(key));
    if (M::from_key(M::join(key, pick<1, 0, 3, 2>(key)))[0] > reach) {
      return true;
    }
  }
  return false;
}

/// An error of e in a vector of length l turns its direction by at most 2e / l.
bool ByteRows::is_beyond_by_angle(const std::uint8_t* row, double cutoff) const {
  Floats products[2] = {};
  Floats squares[2] = {};
  const Floats* const query = query_lanes_.data();
  for_each_four(row, 0, chunks_, [&](std::size_t strand, std::size_t at, Floats values) {
    products[strand % 2] += values * query[at];
    squares[strand % 2] += values * values;
  });
  const double length = std::sqrt(sum_of(squares[0] + squares[1]));
  const double error = 2 * absolute_error_ / length + 2 * relative_error_;
  return 1 - sum_of(products[0] + products[1]) / length > cutoff + error;
}

bool ByteRows::is_beyond(std::size_t row, double cutoff) const {
  const std::uint8_t* const bytes = bytes_ + row * features_;
  return unit_ != 0 && (is_cosine_               ? is_beyond_by_angle(bytes, cutoff)
                        : norm_ == Norm::squares ? is_beyond_by<Euclidean>(bytes, cutoff)
                        : norm_ == Norm::sum     ? is_beyond_by<Manhattan>(bytes, cutoff)
                                                 : is_beyond_by<Chebyshev>(bytes, cutoff));
}

} // namespace knn::inline neighbours

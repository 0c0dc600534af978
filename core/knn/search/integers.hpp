// Norms and dot products of 16-bit integers, eight to an instruction.
#pragma once

#include "knn/distance/metrics.hpp"
#include "knn/simd.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <new>
#include <span>
#include <vector>

namespace knn::inline neighbours {

/// A score is a norm of integer gaps, squared for `Norm::squares`. None is higher than this.
inline constexpr std::int32_t highest_score = std::numeric_limits<std::int32_t>::max() - 1;

/// The highest score of gaps whose norm is within `steps`.
inline std::int32_t score_within(Norm norm, double steps) {
  const double score = norm == Norm::squares ? steps * steps : steps;
  return score < highest_score ? static_cast<std::int32_t>(score) : highest_score;
}

inline constexpr Shorts short_ones = {1, 1, 1, 1, 1, 1, 1, 1};

/// Adds gaps, none negative, to four running totals.
template <Norm Kind> Ints add_sizes(Ints total, Shorts sizes) {
  if constexpr (Kind == Norm::squares) {
    return total + pair_products(sizes, sizes);
  } else if constexpr (Kind == Norm::sum) {
    return total + pair_products(sizes, short_ones);
  } else if constexpr (Kind == Norm::count) {
    return total + pair_products(lesser(sizes, short_ones), short_ones);
  } else {
    return std::bit_cast<Ints>(greater(std::bit_cast<Shorts>(total), sizes));
  }
}

template <Norm Kind> Ints add_gaps(Ints total, Shorts gaps) {
  return add_sizes<Kind>(total, Kind == Norm::squares ? gaps : (gaps < 0 ? -gaps : gaps));
}

/// The largest gap is kept for each 16-bit half of a lane, and the halves meet here.
template <Norm Kind> Ints lane_scores(Ints total) {
  return Kind == Norm::largest ? greater(total & 0xFFFF, total >> 16) : total;
}

/// The score of all the gaps that were added, whatever their lane.
template <Norm Kind> std::int32_t joint_score(Ints total) {
  const auto join = [](Ints a, Ints b) { return Kind == Norm::largest ? greater(a, b) : a + b; };
  total = lane_scores<Kind>(total);
  total = join(total, pick<2, 3, 0, 1>(total));
  return join(total, pick<1, 0, 3, 2>(total))[0];
}

/// Bit i is set where lane i of the sixteen is.
inline unsigned lane_bits(Ints a, Ints b, Ints c, Ints d) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(
      wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(a, b), wasm_i16x8_narrow_i32x4(c, d)));
#else
  return lane_bits(a) | lane_bits(b) << 4 | lane_bits(c) << 8 | lane_bits(d) << 12;
#endif
}

template <class Work> auto with_norm(Norm norm, Work work) {
  switch (norm) {
  case Norm::squares:
    return work.template operator()<Norm::squares>();
  case Norm::sum:
    return work.template operator()<Norm::sum>();
  case Norm::largest:
    return work.template operator()<Norm::largest>();
  default:
    return work.template operator()<Norm::count>();
  }
}

/// Rows of whole vectors, zero at first. They start on a cache line, so that fetching a short one
/// touches as few lines as can be.
class ShortRows {
public:
  ShortRows() = default;
  ShortRows(std::size_t rows, std::size_t width) : width_(width), vectors_(rows * width) {}
  static std::size_t width_for(std::size_t values) { return (values + 7) / 8; }

  /// In vectors.
  std::size_t width() const { return width_; }
  std::size_t rows() const { return width_ == 0 ? 0 : vectors_.size() / width_; }
  const Shorts* row(std::size_t index) const { return vectors_.data() + index * width_; }
  Shorts* row(std::size_t index) { return vectors_.data() + index * width_; }
  /// The same row, a value at a time.
  const std::int16_t* values(std::size_t index) const {
    return reinterpret_cast<const std::int16_t*>(row(index));
  }
  std::int16_t* values(std::size_t index) { return reinterpret_cast<std::int16_t*>(row(index)); }

  /// For rows that are too many to clear in one turn.
  void reserve(std::size_t rows) { vectors_.reserve(rows * width_); }
  void resize(std::size_t rows) { vectors_.resize(rows * width_); }

private:
  template <class T> struct OnLines {
    using value_type = T;
    static constexpr std::align_val_t line{64};
    T* allocate(std::size_t count) {
      return static_cast<T*>(operator new(count * sizeof(T), line));
    }
    void deallocate(T* first, std::size_t /*count*/) { operator delete(first, line); }
    bool operator==(const OnLines&) const = default;
  };

  std::size_t width_ = 0;
  std::vector<Shorts, OnLines<Shorts>> vectors_;
};

/// Sets `products[i * count + j]` to the dot product of row i of `a` and row j of `b`. Rows have
/// `width` vectors, `count` is a multiple of 4, and no two rows' lengths multiply to 2^31 or more.
void dot_products(const Shorts* a, std::size_t rows, const Shorts* b, std::size_t count,
                  std::size_t width, std::int32_t* products);

/// Exact, for values of at most 32,000 in size.
std::int64_t squared_length(const Shorts* row, std::size_t width);

} // namespace knn::inline neighbours

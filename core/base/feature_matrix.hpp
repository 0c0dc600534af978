// The features of many examples. Pixels and the like are kept as bytes, in an eighth of the room.
#pragma once

#include "base/limits.hpp"
#include "base/matrix.hpp"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace knn::inline base {

using ByteRow = std::span<const std::uint8_t>;

/// With fewer features, bytes save little and doubles are quicker to work with.
inline constexpr std::size_t least_byte_features = 32;

/// Whether to store so many cells as bytes, given that they all are.
inline bool suits_bytes(std::size_t rows, std::size_t columns) {
  return columns >= least_byte_features || rows > max_cells / columns;
}

/// One row as doubles: a view of stored ones, or its own copy of ones that had to be worked out.
/// It passes for a `Row` while it lives, so keep it in an `auto`. The attribute has the compiler
/// report a `Row` that outlives it.
class [[gsl::Owner(double)]] RowValues {
public:
  explicit RowValues(Row stored) : row_(stored) {}
  explicit RowValues(std::vector<double> made) : made_(std::move(made)), row_(made_) {}
  RowValues(RowValues&&) = default;
  RowValues& operator=(RowValues&&) = default;

  const double* data() const { return row_.data(); }
  const double* begin() const { return data(); }
  const double* end() const { return data() + size(); }
  std::size_t size() const { return row_.size(); }
  double operator[](std::size_t index) const { return row_[index]; }

private:
  std::vector<double> made_;
  Row row_;
};

/// Reads alike however it is stored. Whoever makes one chooses the storage.
class FeatureMatrix {
public:
  FeatureMatrix() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): every Matrix is one
  FeatureMatrix(Matrix doubles) : columns_(doubles.columns()), doubles_(std::move(doubles)) {}
  /// Row after row.
  static FeatureMatrix of_bytes(std::size_t columns, std::vector<std::uint8_t> bytes) {
    assert(columns > 0 && bytes.size() % columns == 0);
    FeatureMatrix made;
    made.columns_ = columns;
    made.is_bytes_ = true;
    made.bytes_ = std::move(bytes);
    return made;
  }

  std::size_t rows() const { return is_bytes_ ? bytes_.size() / columns_ : doubles_.rows(); }
  std::size_t columns() const { return columns_; }
  std::size_t cells() const { return is_bytes_ ? bytes_.size() : doubles_.values().size(); }

  double operator()(std::size_t row, std::size_t column) const {
    return is_bytes_ ? bytes_[row * columns_ + column] : doubles_(row, column);
  }
  RowValues row(std::size_t index) const {
    return is_bytes_ ? widened(index) : RowValues(doubles_.row(index));
  }
  /// Where bytes are stored, the value must be one.
  void set(std::size_t row, std::size_t column, double value) {
    if (is_bytes_) {
      bytes_[row * columns_ + column] = static_cast<std::uint8_t>(value);
      assert((*this)(row, column) == value);
    } else {
      doubles_(row, column) = value;
    }
  }

  /// The storage itself, for loops that must be quick. Ask only for the kind that is there.
  bool is_bytes() const { return is_bytes_; }
  const Matrix& doubles() const {
    assert(!is_bytes_);
    return doubles_;
  }
  Matrix& doubles() {
    assert(!is_bytes_);
    return doubles_;
  }
  ByteRow bytes() const { return bytes_; }
  std::span<std::uint8_t> bytes() { return bytes_; }
  ByteRow byte_row(std::size_t index) const { return bytes().subspan(index * columns_, columns_); }

  /// A copy in doubles, which may be eight times the size.
  Matrix to_doubles() const;

  /// Equal values, however they are stored.
  bool operator==(const FeatureMatrix& other) const;

private:
  RowValues widened(std::size_t index) const;

  std::size_t columns_ = 0;
  bool is_bytes_ = false;
  Matrix doubles_;
  std::vector<std::uint8_t> bytes_;
};

/// The listed rows, in the order listed and stored alike.
FeatureMatrix take(const FeatureMatrix& matrix, std::span<const std::size_t> rows);

} // namespace knn::inline base

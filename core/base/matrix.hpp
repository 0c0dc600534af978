// Rows of doubles, stored row after row.
#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace knn::inline base {

using Row = std::span<const double>;

class Matrix {
public:
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns)
      : rows_(rows), columns_(columns), values_(rows * columns) {}
  Matrix(std::size_t rows, std::size_t columns, std::vector<double> values)
      : rows_(rows), columns_(columns), values_(std::move(values)) {
    assert(values_.size() == rows * columns);
  }

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  Row values() const { return values_; }
  std::span<double> values() { return values_; }

  Row row(std::size_t index) const { return values().subspan(index * columns_, columns_); }
  std::span<double> row(std::size_t index) { return values().subspan(index * columns_, columns_); }
  double operator()(std::size_t row, std::size_t column) const {
    return values_[row * columns_ + column];
  }
  double& operator()(std::size_t row, std::size_t column) {
    return values_[row * columns_ + column];
  }

  void append(Row row) {
    assert(row.size() == columns_);
    values_.insert(values_.end(), row.begin(), row.end());
    ++rows_;
  }

  bool operator==(const Matrix&) const = default;

private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<double> values_;
};

inline void copy_rows(const Matrix& matrix, std::span<const std::size_t> rows, double* to) {
  for (const std::size_t row : rows) {
    // Not a block copy, which in WebAssembly costs more than a short row does.
    for (const double value : matrix.row(row)) {
      *to++ = value;
    }
  }
}

/// The listed rows, in the order listed.
inline Matrix take(const Matrix& matrix, std::span<const std::size_t> rows) {
  Matrix taken(rows.size(), matrix.columns());
  copy_rows(matrix, rows, taken.values().data());
  return taken;
}

inline std::vector<double> take(Row values, std::span<const std::size_t> rows) {
  std::vector<double> taken;
  taken.reserve(rows.size());
  for (const std::size_t row : rows) {
    taken.push_back(values[row]);
  }
  return taken;
}

} // namespace knn::inline base

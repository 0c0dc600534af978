#include "base/feature_matrix.hpp"

#include <algorithm>

namespace knn::inline base {

RowValues FeatureMatrix::widened(std::size_t index) const {
  const ByteRow row = byte_row(index);
  return RowValues(std::vector<double>(row.begin(), row.end()));
}

Matrix FeatureMatrix::to_doubles() const {
  return is_bytes_ ? Matrix(rows(), columns_, {bytes_.begin(), bytes_.end()}) : doubles_;
}

bool FeatureMatrix::operator==(const FeatureMatrix& other) const {
  if (is_bytes_ == other.is_bytes_) {
    return columns_ == other.columns_ && doubles_ == other.doubles_ && bytes_ == other.bytes_;
  }
  const Matrix& doubles = is_bytes_ ? other.doubles_ : doubles_;
  return columns_ == other.columns_ &&
         std::ranges::equal(doubles.values(), is_bytes_ ? bytes_ : other.bytes_);
}

FeatureMatrix take(const FeatureMatrix& matrix, std::span<const std::size_t> rows) {
  if (!matrix.is_bytes()) {
    return take(matrix.doubles(), rows);
  }
  std::vector<std::uint8_t> bytes;
  bytes.reserve(rows.size() * matrix.columns());
  for (const std::size_t row : rows) {
    bytes.insert(bytes.end(), matrix.byte_row(row).begin(), matrix.byte_row(row).end());
  }
  return FeatureMatrix::of_bytes(matrix.columns(), std::move(bytes));
}

} // namespace knn::inline base

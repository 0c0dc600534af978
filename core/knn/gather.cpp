#include "knn/gather.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"

#include <algorithm>

namespace knn::inline neighbours {
namespace {

constexpr std::size_t values_in_turn = 100'000;

template <class Value> Job<std::vector<Value>> zeros(std::size_t count) {
  constexpr std::size_t turn = values_in_turn * sizeof(double) / sizeof(Value);
  std::vector<Value> values;
  values.reserve(count);
  while (count - values.size() > turn) {
    values.resize(values.size() + turn);
    co_yield share_of(values.size(), count);
  }
  values.resize(count);
  co_return values;
}

void copy_rows(const FeatureMatrix& from, std::span<const std::size_t> rows, FeatureMatrix& to,
               std::size_t place) {
  if (!from.is_bytes()) {
    base::copy_rows(from.doubles(), rows, to.doubles().row(place).data());
    return;
  }
  for (const std::size_t row : rows) {
    std::ranges::copy(from.byte_row(row), &to.bytes()[place++ * to.columns()]);
  }
}

} // namespace

Job<Matrix> zero_matrix(std::size_t rows, std::size_t columns) {
  KNN_AWAIT(values, zeros<double>(rows * columns), 0, 1);
  co_return Matrix(rows, columns, std::move(values));
}

Job<FeatureMatrix> zero_features(std::size_t rows, std::size_t columns, bool as_bytes) {
  if (as_bytes) {
    KNN_AWAIT(bytes, zeros<std::uint8_t>(rows * columns), 0, 1);
    co_return FeatureMatrix::of_bytes(columns, std::move(bytes));
  }
  KNN_AWAIT(values, zeros<double>(rows * columns), 0, 1);
  co_return Matrix(rows, columns, std::move(values));
}

Job<FeatureMatrix> gather(std::shared_ptr<const FeatureMatrix> matrix,
                          std::vector<std::size_t> rows) {
  KNN_AWAIT(taken, zero_features(rows.size(), matrix->columns(), matrix->is_bytes()), 0, 0.5);
  const std::size_t stretch =
      values_in_turn * (matrix->is_bytes() ? 8 : 1) / (matrix->columns() + 1) + 1;
  for (std::size_t at = 0; at < rows.size(); at += stretch) {
    copy_rows(*matrix, std::span(rows).subspan(at, std::min(stretch, rows.size() - at)), taken, at);
    co_yield 0.5 + share_of(at, 2 * rows.size());
  }
  co_return taken;
}

Job<TrainingSet> gather_set(std::shared_ptr<const FeatureMatrix> x, Row y, std::size_t class_count,
                            std::vector<std::size_t> rows) {
  std::vector<double> targets = take(y, rows);
  KNN_AWAIT(taken, gather(std::move(x), std::move(rows)), 0, 1);
  co_return TrainingSet{std::move(taken), std::move(targets), class_count};
}

} // namespace knn::inline neighbours

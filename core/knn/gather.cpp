#include "knn/gather.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"

namespace knn::inline neighbours {
namespace {

constexpr std::size_t values_in_turn = 100'000;

} // namespace

Job<Matrix> zero_matrix(std::size_t rows, std::size_t columns) {
  const std::size_t count = rows * columns;
  std::vector<double> values;
  values.reserve(count);
  while (count - values.size() > values_in_turn) {
    values.resize(values.size() + values_in_turn);
    co_yield share_of(values.size(), count);
  }
  values.resize(count);
  co_return Matrix(rows, columns, std::move(values));
}

Job<Matrix> gather(std::shared_ptr<const Matrix> matrix, std::vector<std::size_t> rows) {
  KNN_AWAIT(taken, zero_matrix(rows.size(), matrix->columns()), 0, 0.5);
  const std::size_t stretch = values_in_turn / (matrix->columns() + 1) + 1;
  for (std::size_t at = 0; at < rows.size(); at += stretch) {
    copy_rows(*matrix, std::span(rows).subspan(at, std::min(stretch, rows.size() - at)),
              taken.row(at).data());
    co_yield 0.5 + share_of(at, 2 * rows.size());
  }
  co_return taken;
}

Job<TrainingSet> gather_set(std::shared_ptr<const Matrix> x, Row y, std::size_t class_count,
                            std::vector<std::size_t> rows) {
  std::vector<double> targets = take(y, rows);
  KNN_AWAIT(taken, gather(std::move(x), std::move(rows)), 0, 1);
  co_return TrainingSet{std::move(taken), std::move(targets), class_count};
}

} // namespace knn::inline neighbours

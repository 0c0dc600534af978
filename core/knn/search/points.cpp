#include "knn/search/points.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/gather.hpp"

namespace knn::inline neighbours {

Job<Matrix> embed_rows(Points points) {
  const FeatureMatrix& x = points.training->x;
  const Space& space = *points.space;
  KNN_AWAIT(embedded, zero_matrix(x.rows(), space.dimensions()), 0, 0);
  const std::size_t cost = space.cost();
  WorkMeter meter;
  for (std::size_t row = 0; row < x.rows(); ++row) {
    if (x.is_bytes()) {
      space.embed_bytes(x.byte_row(row), embedded.row(row));
    } else {
      space.embed_row(x.doubles().row(row), embedded.row(row));
    }
    if (meter.due_after(cost)) {
      co_yield share_of(row, x.rows());
    }
  }
  co_return embedded;
}

} // namespace knn::inline neighbours

#include "knn/search/points.hpp"

#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "knn/gather.hpp"

#include <algorithm>

namespace knn::inline neighbours {

Job<Matrix> embed_rows(Points points) {
  const FeatureMatrix& x = points.training->x;
  const Space& space = *points.space;
  KNN_AWAIT(embedded, zero_matrix(x.rows(), space.dimensions()), 0, 0);
  const std::size_t cost = space.cost();
  WorkMeter meter;
  // Whitening fetches its matrix once for each batch.
  const std::size_t batch = std::clamp<std::size_t>(4'000'000 / cost, 2, 32);
  const std::size_t size = embedded.columns();
  for (std::size_t row = 0; row < x.rows(); row += batch) {
    const std::size_t count = std::min(batch, x.rows() - row);
    space.embed_rows(x, row, embedded.values().subspan(row * size, count * size));
    if (meter.due_after(count * cost)) {
      co_yield share_of(row, x.rows());
    }
  }
  co_return embedded;
}

} // namespace knn::inline neighbours

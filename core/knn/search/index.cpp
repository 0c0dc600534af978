#include "knn/search/index.hpp"

#include "base/await.hpp"
#include "base/limits.hpp"
#include "base/work_meter.hpp"

#include <algorithm>

namespace knn::inline neighbours {
namespace {

/// The most blocks in a leaf, measured with `npm run bench -- predict images`.
std::size_t leaf_blocks(std::size_t dimensions) {
  return dimensions <= 6 ? 4 : dimensions <= 12 ? 8 : dimensions <= 24 ? 32 : 128;
}
constexpr std::size_t projected_leaf_blocks = 16;

Job<ShortRows> in_order(ShortRows rows, std::span<const std::uint32_t> order) {
  ShortRows ordered(0, rows.width());
  ordered.reserve(order.size());
  constexpr std::size_t turn = 4'096;
  for (std::size_t place = 0; place < order.size(); co_yield 0) {
    ordered.resize(std::min(place + turn, order.size()));
    for (const std::size_t end = ordered.rows(); place < end; ++place) {
      std::copy_n(rows.row(order[place]), rows.width(), ordered.row(place));
    }
  }
  co_return ordered;
}

Job<SearchIndex> projected_index(Points points, Projection projection) {
  Projection::Coordinates stages = projection.room_for(0, projection.stages().size());
  for (ShortRows& stage : stages) {
    stage.reserve(points.rows());
  }
  const std::size_t size = projection.stages().front().size;
  std::vector<double> leading;
  leading.reserve(points.rows() * size);
  Projector projector(projection);
  std::vector<std::size_t> rows;
  WorkMeter meter;
  for (std::size_t row = 0; row < points.rows();) {
    for (rows.clear(); row < points.rows() && rows.size() < Projector::batch;) {
      rows.push_back(row++);
    }
    projector.append(points, rows, stages);
    for (const std::size_t done : rows) {
      leading.insert(leading.end(), stages.front().values(done),
                     stages.front().values(done) + size);
    }
    if (meter.due_after(rows.size() *
                        (projection.cost() + (points.held ? 0 : points.dimensions())))) {
      co_yield 0;
    }
  }
  stages.front() = {};
  // The coordinates are whole numbers already, and stay as they are.
  const Quantiser unchanged{std::vector<double>(size), 1, -32'000, 32'000};
  KNN_AWAIT(tree,
            build_tree(std::make_shared<const Matrix>(points.rows(), size, std::move(leading)),
                       projected_leaf_blocks, unchanged),
            0, 0);
  for (ShortRows& stage : std::span(stages).subspan(1)) {
    KNN_AWAIT(ordered, in_order(std::move(stage), tree.order), 0, 0);
    stage = std::move(ordered);
  }
  co_return SearchIndex{std::move(tree), std::move(projection), std::move(stages)};
}

Job<SearchIndex> build_index(Points points) {
  KNN_AWAIT(projection, fit_projection(points), 0, 0);
  if (projection) {
    KNN_AWAIT(index, projected_index(std::move(points), std::move(*projection)), 0, 0);
    co_return index;
  }
  if (!points.held) {
    if (points.training->x.cells() > max_cells) {
      co_return SearchIndex{};
    }
    KNN_AWAIT(embedded, embed_rows(points), 0, 0);
    points.held = std::make_shared<const Matrix>(std::move(embedded));
  }
  KNN_AWAIT(tree, build_tree(points.held, leaf_blocks(points.dimensions())), 0, 0);
  co_return SearchIndex{std::move(tree)};
}

} // namespace

bool LazyTree::grow() {
  if (index_) {
    return true;
  }
  // Taken out meanwhile, so that after running out of memory the next call starts afresh.
  Job<SearchIndex> job = building_ ? std::move(*building_) : build_index(points_);
  building_.reset();
  if (!job.advance()) {
    building_.emplace(std::move(job));
    return false;
  }
  index_ = job.finish();
  return true;
}

} // namespace knn::inline neighbours

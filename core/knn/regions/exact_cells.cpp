#include "knn/regions/exact_cells.hpp"

#include "knn/distance/space.hpp"

namespace knn::inline neighbours {

ExactCells::ExactCells(const RegionMap& map, WorkMeter& meter)
    : map_(map), meter_(meter), xs_(map.request.raster.x_centres()),
      ys_(map.request.raster.y_centres()), query_(map.request.slice.through),
      point_(map.model->space().dimensions()), is_identity_(map.model->space().is_identity()),
      voter_(map.model->training(), map.model->options()) {}

std::span<const Neighbour> ExactCells::nearest(std::size_t x, std::size_t y, std::size_t k,
                                               RowList rows, RowList more_rows) {
  const Model& model = *map_.model;
  query_[map_.request.slice.across] = xs_[std::min(x, xs_.size() - 1)];
  query_[map_.request.slice.upwards] = ys_[std::min(y, ys_.size() - 1)];
  if (!is_identity_) {
    model.space().embed_query(query_, point_);
  }
  const Row point = is_identity_ ? query_ : point_;
  const double* const points = model.points().values().data();
  const auto find = [&]<class M>(const M& metric) {
    nearest_.start(k);
    for (const RowList list : {rows, more_rows}) {
      for (const std::uint32_t row : list) {
        nearest_.offer(
            {measure_between(metric, point.size(), point.data(), points + row * point.size()),
             row});
      }
      meter_.spend(20 + list.size() * (4 * std::bit_width(k) + M::cost * point.size()));
    }
    return nearest_.finish(metric);
  };
  return std::visit(find, model.space().metric());
}

Paint ExactCells::paint(std::size_t x, std::size_t y, const Candidates& candidates) {
  const auto neighbours =
      nearest(x, y, candidates.sure.size() + candidates.wanted, candidates.sure, candidates.open);
  return paint_for(map_, voter_, neighbours, query_);
}

} // namespace knn::inline neighbours

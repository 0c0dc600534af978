#include "knn/regions/distance_bounds.hpp"

#include "base/work_meter.hpp"
#include "knn/regions/projection.hpp"

namespace knn::inline neighbours {
namespace {

std::vector<double> stretched(std::vector<double> centres, const Stretch& stretch,
                              std::size_t size) {
  for (double& centre : centres) {
    centre = stretch(centre);
  }
  centres.resize(size, centres.back());
  return centres;
}

std::unique_ptr<Projection> projection_for(const RegionMap& map, std::size_t size) {
  const Space& space = map.model->space();
  const auto& [kind, raster, slice] = map.request;
  CellAxes axes = {stretched(raster.x_centres(), space.stretch(slice.across), size),
                   stretched(raster.y_centres(), space.stretch(slice.upwards), size)};
  if (slice.is_line() || !(axes.xs.front() < axes.xs.back() && axes.ys.front() < axes.ys.back())) {
    return nullptr;
  }
  const bool flat = space.embedding() == Embedding::stretched;
  return (flat ? axis_aligned_projection : embedded_projection)(space, slice, std::move(axes));
}

} // namespace

Job<std::unique_ptr<DistanceBounds>> make_distance_bounds(const RegionMap* map, std::size_t size,
                                                          Matrix extra_points) {
  const std::unique_ptr<Projection> projection = projection_for(*map, size);
  if (!projection) {
    co_return nullptr;
  }
  const Matrix& points = map->model->points();
  const std::size_t cost =
      std::visit([](const auto& metric) { return metric.cost; }, map->model->space().metric());
  const std::size_t steps = points.columns() == 2 ? 5 : 10 + 2 * cost * points.columns();
  std::vector<Site> sites;
  sites.reserve(points.rows() + extra_points.rows());
  WorkMeter meter;
  constexpr std::size_t batch = 256;
  for (std::size_t row = 0; row < points.rows(); row += batch) {
    sites.resize(std::min(row + batch, points.rows()));
    projection->place(points, row, std::span(sites).subspan(row));
    if (meter.due_after(batch * steps)) {
      co_yield share_of(row, points.rows());
    }
  }
  sites.resize(points.rows() + extra_points.rows());
  projection->place(extra_points, 0, std::span(sites).subspan(points.rows()));
  std::unique_ptr<DistanceBounds> distance_bounds = projection->bounds_for(std::move(sites));
  co_yield 1; // That was a pass over every row, and so is what comes next.
  co_return distance_bounds;
}

} // namespace knn::inline neighbours

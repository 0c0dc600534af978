#include "knn/regions/distance_bounds.hpp"

#include "base/work_meter.hpp"
#include "knn/regions/layers.hpp"
#include "knn/regions/projection.hpp"

#include <numeric>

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

std::unique_ptr<SliceProjection> projection_for(const RegionMap& map) {
  const std::size_t size = root_of(map.request.raster).size;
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

void place_all(SliceProjection& projection, const Matrix& points, Site* sites) {
  std::vector<std::uint32_t> rows(points.rows());
  std::iota(rows.begin(), rows.end(), 0U);
  projection.place(points, rows, sites);
}

void place_rows(SliceProjection& projection, const Model& model, RowList rows, Site* sites) {
  if (model.holds_points()) {
    projection.place(model.points(), rows, sites);
    return;
  }
  for (const std::uint32_t row : rows) {
    Matrix point(0, model.space().dimensions());
    point.append(model.point(row));
    place_all(projection, point, sites++);
  }
}

} // namespace

Job<std::unique_ptr<DistanceBounds>> make_distance_bounds(const RegionMap* map, RowList rows) {
  const std::unique_ptr<SliceProjection> projection = projection_for(*map);
  if (!projection) {
    co_return nullptr;
  }
  const Model& model = *map->model;
  const std::size_t dimensions = model.space().dimensions();
  const std::size_t cost =
      std::visit([](const auto& metric) { return metric.cost; }, model.space().metric());
  const std::size_t steps = (dimensions == 2 ? 5 : 10 + 2 * cost * dimensions) +
                            (model.holds_points() ? 0 : model.space().cost());
  std::vector<Site> sites;
  sites.reserve(rows.size());
  WorkMeter meter;
  constexpr std::size_t batch = 256;
  for (std::size_t at = 0; at < rows.size(); at += batch) {
    sites.resize(std::min(at + batch, rows.size()));
    place_rows(*projection, model, rows.subspan(at, sites.size() - at), &sites[at]);
    if (meter.due_after(batch * steps)) {
      co_yield share_of(at, rows.size());
    }
  }
  std::unique_ptr<DistanceBounds> distance_bounds = projection->bounds_for(std::move(sites));
  co_yield 1; // That was a pass over every row, and so is what comes next.
  co_return distance_bounds;
}

std::unique_ptr<DistanceBounds> distance_bounds_to(const RegionMap& map, const Matrix& points) {
  const std::unique_ptr<SliceProjection> projection = projection_for(map);
  if (!projection) {
    return nullptr;
  }
  std::vector<Site> sites(points.rows());
  place_all(*projection, points, sites.data());
  return projection->bounds_for(std::move(sites));
}

} // namespace knn::inline neighbours

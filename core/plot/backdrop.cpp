#include "plot/backdrop.hpp"

#include "base/await.hpp"
#include "base/limits.hpp"
#include "knn/curve.hpp"
#include "learn/linear/regions.hpp"
#include "plot/colouring.hpp"

#include <cmath>
#include <functional>

namespace knn::inline plot {
namespace {

Job<std::vector<Point>> rival_line(Fitted fitted, Box box) {
  std::vector<Point> ends;
  for (const double x : {box.x_min, box.x_max}) {
    std::vector<double> query;
    slice_of(fitted.plane).place({x, 0}, query);
    ends.push_back({x, fitted.linear->predict(query).value});
  }
  co_return ends;
}

Job<RegionMap> map_of(const Fitted& fitted, RegionKind kind, const Raster& raster,
                      std::shared_ptr<const RegionMap> previous = nullptr) {
  const RegionRequest request{kind, raster, slice_of(fitted.plane)};
  if (!fitted.linear) {
    return paint_regions(fitted.model, request, std::move(previous));
  }
  const auto [low, high] = std::ranges::minmax(fitted.model->training().y);
  return paint_regions(fitted.linear, request, low, high);
}

Job<std::vector<Point>> curve_of(const Fitted& fitted, const Raster& raster) {
  if (fitted.linear) {
    return rival_line(fitted, raster.box);
  }
  return trace_curve(fitted.model,
                     {slice_of(fitted.plane), raster.box.x_min, raster.box.x_max, raster.width});
}

Job<std::vector<Polyline>> borders_of_kind(Fitted fitted, Raster raster, RegionKind kind) {
  KNN_AWAIT(map, map_of(fitted, kind, raster), 0, 0.7);
  KNN_AWAIT(lines, region_borders(std::make_shared<const RegionMap>(std::move(map))), 0.7, 1);
  co_return lines;
}

} // namespace

Slice slice_of(const Plane& plane) { return {plane.across, plane.upwards, plane.through}; }

Raster raster_of(const Box& shown, const Box& area, double cell_size, Layout layout) {
  const auto cells = [&](double length) {
    return static_cast<std::size_t>(
        std::clamp(std::round(length / cell_size), 1.0, static_cast<double>(max_raster_side)));
  };
  const bool is_line = layout == Layout::strip || layout == Layout::curve;
  return {shown, cells(area.width()), is_line ? 1 : cells(area.height())};
}

Job<Backdrop> make_backdrop(Fitted fitted, Raster raster, bool shading,
                            std::shared_ptr<const Backdrop> previous) {
  if (fitted.plane.layout == Layout::curve) {
    KNN_AWAIT(curve, curve_of(fitted, raster), 0, 1);
    co_return Backdrop{std::move(fitted), raster, std::move(curve), nullptr, {}};
  }
  const RegionKind classes = shading ? RegionKind::shaded_classes : RegionKind::marked_classes;
  const RegionKind kind = fitted.plane.layout == Layout::surface ? RegionKind::surface : classes;
  const std::shared_ptr<const RegionMap> base =
      previous && !previous->fitted.linear && !fitted.linear ? previous->map : nullptr;
  KNN_AWAIT(map, map_of(fitted, kind, raster, base), 0, 1);
  co_return Backdrop{
      std::move(fitted), raster, {}, std::make_shared<const RegionMap>(std::move(map)), base};
}

bool has_ties(const Backdrop& backdrop) { return backdrop.map && has_stripes(*backdrop.map); }

Job<std::vector<Polyline>> region_borders(std::shared_ptr<const RegionMap> map) {
  const Raster& raster = map->request.raster;
  LabelGrid grid{raster.box, raster.width, raster.height, map->nearest};
  grid.labels.reserve(raster.cells());
  for (const std::uint8_t label : map->labels) {
    grid.labels.push_back(label % tie_mark);
  }
  return trace_borders(std::move(grid));
}

Job<std::vector<Polyline>> model_lines(Fitted fitted, Raster raster) {
  if (fitted.plane.layout == Layout::curve) {
    KNN_AWAIT(curve, curve_of(fitted, raster), 0, 1);
    co_return std::vector<Polyline>{std::move(curve)};
  }
  KNN_AWAIT(lines, borders_of_kind(std::move(fitted), raster, RegionKind::classes), 0, 1);
  co_return lines;
}

bool shows_voronoi(const Fitted& fitted) {
  return fitted.scene.settings.voronoi && fitted.model && !fitted.linear &&
         fitted.model->k() == 1 && fitted.model->rows() <= most_voronoi_cells;
}

Job<std::vector<Polyline>> voronoi_lines(Fitted fitted, Raster raster) {
  return borders_of_kind(std::move(fitted), raster, RegionKind::nearest_row);
}

} // namespace knn::inline plot

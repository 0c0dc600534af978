// A fitted model's answers over a grid.
#include "learn/linear/regions.hpp"
#include "api/library/models.hpp"
#include "base/limits.hpp"
#include "knn/regions/by_query.hpp"
#include "knn/regions/layers.hpp"
#include "text/numbers.hpp"

#include <algorithm>

namespace knn::inline api {
namespace library {
namespace {

Result<Raster> read_raster(const Argument& grid) {
  KNN_TRY(x_min, read_real(grid->member("xMin"), "xMin"));
  KNN_TRY(x_max, read_real(grid->member("xMax"), "xMax"));
  KNN_TRY(y_min, read_real(grid->member("yMin"), "yMin"));
  KNN_TRY(y_max, read_real(grid->member("yMax"), "yMax"));
  if (x_max <= x_min) {
    return must_be("xMax", "above xMin (" + exact_text(x_min) + ")", grid->member("xMax")->shown());
  }
  if (y_max <= y_min) {
    return must_be("yMax", "above yMin (" + exact_text(y_min) + ")", grid->member("yMax")->shown());
  }
  KNN_TRY(width, read_whole(grid->member("width"), "width", 1, max_raster_side));
  KNN_TRY(height, read_whole(grid->member("height"), "height", 1, max_raster_side));
  return Raster{{x_min, x_max, y_min, y_max}, width, height};
}

Result<Slice> read_slice(const Argument& grid, std::size_t features) {
  if (features < 2) {
    return Error{"A grid needs a model of at least 2 features, not 1."};
  }
  Slice slice;
  if (const Argument axes = grid->member("axes"); axes->is_given()) {
    KNN_CHECK(read_reals(axes, "axes", {2, "the features along x and y"}));
    KNN_TRY(across, read_whole(axes->item(0), "axes[0]", 0, features - 1));
    KNN_TRY(upwards, read_whole(axes->item(1), "axes[1]", 0, features - 1));
    if (across == upwards) {
      return must_be("axes", "two different features", axes->shown());
    }
    slice.across = across;
    slice.upwards = upwards;
  }
  if (features > 2 || grid->member("through")->is_given()) {
    KNN_TRY(through, read_reals(grid->member("through"), "through",
                                {features, "one a feature, for a grid of two features to cut"}));
    slice.through = std::move(through);
  }
  return slice;
}

Result<RegionMap> paint(const Argument& fitted, const Argument& grid, RegionKind kind) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_CHECK(check_record(grid, "grid",
                         {"xMin", "xMax", "yMin", "yMax", "width", "height", "axes", "through"}));
  KNN_TRY(raster, read_raster(grid));
  KNN_TRY(slice, read_slice(grid, fit.model->features()));
  const RegionRequest request{kind, raster, std::move(slice)};
  if (fit.linear) {
    const auto [low, high] = std::ranges::minmax(fit.model->training().y);
    return paint_regions(fit.linear, request, low, high).finish();
  }
  if (!fit.weight_function) {
    return paint_regions(fit.model, request).finish();
  }
  RegionMap map = blank_map(fit.model, request);
  prepare_layers(map);
  return paint_by_query(std::move(map), fit.weight_function).finish();
}

} // namespace

Result<TypedArray<std::uint8_t>> regions(const Argument& fitted, const Argument& grid) {
  KNN_TRY(map, paint(fitted, grid, RegionKind::classes));
  return TypedArray<std::uint8_t>{std::move(map.labels)};
}

Result<Shading> shading(const Argument& fitted, const Argument& grid) {
  KNN_TRY(map, paint(fitted, grid, RegionKind::shaded_classes));
  for (std::uint8_t& label : map.labels) {
    label &= ~tie_mark;
  }
  return Shading{{std::move(map.labels)}, {std::move(map.levels)}};
}

Result<Surface> surface(const Argument& fitted, const Argument& grid) {
  KNN_TRY(map, paint(fitted, grid, RegionKind::surface));
  return Surface{{std::move(map.levels)}, map.low, map.high};
}

} // namespace library
} // namespace knn::inline api

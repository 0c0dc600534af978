// A fitted model's answers over a grid.
#include "base/limits.hpp"
#include "bindings/library/fits.hpp"
#include "knn/regions/by_query.hpp"
#include "knn/regions/layers.hpp"
#include "text/numbers.hpp"

namespace knn::inline bindings {
namespace {

Result<Raster> read_raster(const Val& grid) {
  KNN_TRY(x_min, read_real(grid["xMin"], "xMin"));
  KNN_TRY(x_max, read_real(grid["xMax"], "xMax"));
  KNN_TRY(y_min, read_real(grid["yMin"], "yMin"));
  KNN_TRY(y_max, read_real(grid["yMax"], "yMax"));
  if (x_max <= x_min) {
    return must_be("xMax", "above xMin (" + exact_text(x_min) + ")", grid["xMax"]);
  }
  if (y_max <= y_min) {
    return must_be("yMax", "above yMin (" + exact_text(y_min) + ")", grid["yMax"]);
  }
  KNN_TRY(width, read_whole(grid["width"], "width", 1, max_raster_side));
  KNN_TRY(height, read_whole(grid["height"], "height", 1, max_raster_side));
  return Raster{{x_min, x_max, y_min, y_max}, width, height};
}

Result<Slice> read_slice(const Val& grid, std::size_t features) {
  if (features < 2) {
    return Error{"A grid needs a model of at least 2 features, not 1."};
  }
  Slice slice;
  if (const Val axes = grid["axes"]; !axes.isUndefined()) {
    KNN_CHECK(read_reals(axes, "axes", {2, "the features along x and y"}));
    KNN_TRY(across, read_whole(axes[0], "axes[0]", 0, features - 1));
    KNN_TRY(upwards, read_whole(axes[1], "axes[1]", 0, features - 1));
    if (across == upwards) {
      return must_be("axes", "two different features", axes);
    }
    slice.across = across;
    slice.upwards = upwards;
  }
  if (features > 2 || !grid["through"].isUndefined()) {
    KNN_TRY(through, read_reals(grid["through"], "through",
                                {features, "one a feature, for a grid of two features to cut"}));
    slice.through = std::move(through);
  }
  return slice;
}

Result<RegionMap> paint(const Val& fitted, const Val& grid, RegionKind kind) {
  KNN_TRY(fit, fit_of(fitted));
  KNN_TRY(record,
          read_record(grid, "grid",
                      {"xMin", "xMax", "yMin", "yMax", "width", "height", "axes", "through"}));
  KNN_TRY(raster, read_raster(record));
  KNN_TRY(slice, read_slice(record, fit.model->features()));
  const RegionRequest request{kind, raster, std::move(slice)};
  if (!fit.weight_function) {
    return paint_regions(fit.model, request).finish();
  }
  RegionMap map = blank_map(fit.model, request);
  prepare_layers(map);
  return paint_by_query(std::move(map), fit.weight_function).finish();
}

Result<Val> regions(const Val& fitted, const Val& grid) {
  KNN_TRY(map, paint(fitted, grid, RegionKind::classes));
  return copy_out<std::uint8_t>(map.labels);
}

Result<Val> shading(const Val& fitted, const Val& grid) {
  KNN_TRY(map, paint(fitted, grid, RegionKind::shaded_classes));
  for (std::uint8_t& label : map.labels) {
    label &= ~tie_mark;
  }
  return object_of(
      {{"regions", copy_out<std::uint8_t>(map.labels)}, {"shares", copy_out<float>(map.levels)}});
}

Result<Val> surface(const Val& fitted, const Val& grid) {
  KNN_TRY(map, paint(fitted, grid, RegionKind::surface));
  return object_of(
      {{"levels", copy_out<float>(map.levels)}, {"low", Val(map.low)}, {"high", Val(map.high)}});
}

} // namespace

EMSCRIPTEN_BINDINGS(regions) {
  expose<regions>("regions");
  expose<shading>("shading");
  expose<surface>("surface");
}

} // namespace knn::inline bindings

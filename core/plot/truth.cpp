#include "plot/truth.hpp"

#include "analysis/explanation.hpp"
#include "base/await.hpp"

namespace knn::inline plot {
namespace {

Truth true_function(const CurveSource& source, const Raster& raster) {
  Polyline line;
  for (std::size_t column = 0; column < raster.width; ++column) {
    const double x = raster.x_at(column);
    line.push_back({x, source.value_at(x)});
  }
  return {{std::move(line)},
          "Dashed: the true function. Noise alone leaves a mean squared error of " +
              rounded_text(source.noise_variance(), 2) + "."};
}

Job<Truth> bayes_boundary(ClassSource source, Raster raster, bool axes_swapped) {
  LabelGrid grid{raster.box, raster.width, raster.height, {}};
  for (std::size_t row = 0; row < raster.height; ++row) {
    for (std::size_t column = 0; column < raster.width; ++column) {
      const Point at{raster.x_at(column), raster.y_at(row)};
      grid.labels.push_back(
          static_cast<std::uint32_t>(source.bayes_class(axes_swapped ? Point{at.y, at.x} : at)));
    }
    co_yield 0.9 * static_cast<double>(row) / static_cast<double>(raster.height);
  }
  KNN_AWAIT(lines, trace_borders(std::move(grid)), 0.9, 1);
  co_return Truth{std::move(lines), "Dashed: the best possible (Bayes) boundary. It gets about " +
                                        percent_text(source.bayes_error()) +
                                        " of new points wrong."};
}

} // namespace

Job<Truth> find_truth(Scene scene, Provenance provenance, Raster raster) {
  const auto curve = curve_source_of(scene);
  const auto classes = class_source_of(scene);
  if (!curve && !classes) {
    co_return Truth{{}, "The truth is known only for generated points, such as Blobs or Sine."};
  }
  if (provenance == Provenance::other) {
    co_return Truth{{}, "The truth is not known for points that were mostly placed by hand."};
  }
  Truth truth;
  if (curve) {
    truth = true_function(*curve, raster);
  } else {
    KNN_AWAIT(boundary, bayes_boundary(*classes, raster, scene.data.axes[0] == 1), 0, 1);
    truth = std::move(boundary);
  }
  if (provenance == Provenance::edited) {
    truth.caption = "Dashed: the pattern behind the generated points. It ignores your changes.";
  }
  co_return truth;
}

} // namespace knn::inline plot

#include "plot/truth.hpp"

#include "analysis/explanation.hpp"
#include "base/await.hpp"
#include "text/message.hpp"

namespace knn::inline plot {
namespace {

Polyline true_function(const CurveSource& source, const Raster& raster) {
  Polyline line;
  for (std::size_t column = 0; column < raster.width; ++column) {
    const double x = raster.x_at(column);
    line.push_back({x, source.value_at(x)});
  }
  return line;
}

Job<std::vector<Polyline>> bayes_boundary(ClassSource source, Raster raster, bool axes_swapped) {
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
  co_return lines;
}

} // namespace

Job<Truth> find_truth(Scene scene, Provenance provenance, Raster raster) {
  const auto curve = curve_source_of(scene);
  const auto classes = class_source_of(scene);
  if (!curve && !classes) {
    co_return Truth{};
  }
  if (provenance == Provenance::other) {
    co_return Truth{{}, provenance};
  }
  if (curve) {
    co_return Truth{{true_function(*curve, raster)}, provenance, true, curve->noise_variance()};
  }
  KNN_AWAIT(boundary, bayes_boundary(*classes, raster, scene.data.axes[0] == 1), 0, 1);
  co_return Truth{std::move(boundary), provenance, false, classes->bayes_error()};
}

std::string truth_caption(const Truth& truth) {
  if (truth.provenance == Provenance::generated) {
    return truth.is_function ? tr("Dashed: the true function. Noise alone leaves a mean squared "
                                  "error of {error}.",
                                  rounded_text(truth.error, 2))
                             : tr("Dashed: the best possible (Bayes) boundary. It gets about "
                                  "{share} of new points wrong.",
                                  percent_text(truth.error));
  }
  if (truth.provenance == Provenance::edited) {
    return tr("Dashed: the pattern behind the generated points. It ignores your changes.");
  }
  return truth.provenance
             ? tr("The truth is not known for points that were mostly placed by hand.")
             : tr("The truth is known only for generated points, such as Blobs or Sine.");
}

} // namespace knn::inline plot

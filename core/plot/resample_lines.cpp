#include "plot/resample_lines.hpp"

#include "analysis/provenance.hpp"
#include "analysis/resampling.hpp"
#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "text/words.hpp"

namespace knn::inline plot {
namespace {

constexpr std::size_t most_corners = 100'000;

} // namespace

Job<Resamples> resample(Fitted fitted, Raster raster, std::size_t count) {
  if (fitted.plane.layout == Layout::surface) {
    co_return Resamples{{}, 0, "Resamples are drawn for regions and curves, not for a surface."};
  }
  const bool fresh = ProvenanceCheck().of(fitted.scene) == Provenance::generated;
  Resamples all;
  std::size_t corners = 0;
  for (std::size_t draw = 0; draw < count && corners < most_corners; ++draw) {
    const double done = share_of(draw, count);
    KNN_AWAIT(other, fresh ? fit_scene(redrawn(fitted.scene, draw)) : bootstrapped(fitted, draw),
              done, done);
    KNN_AWAIT(lines, model_lines(std::move(other), raster), done, share_of(draw + 1, count));
    for (Polyline& line : lines) {
      corners += line.size();
      all.lines.push_back(std::move(line));
    }
    ++all.count;
    co_yield share_of(draw + 1, count);
  }
  all.caption = fitted.plane.layout == Layout::curve ? "Faint lines: the curve for "
                                                     : "Faint lines: the boundary for ";
  all.caption += fresh ? counted(all.count, "fresh sample") + "."
                       : counted(all.count, "resample") + " of these points.";
  co_return all;
}

} // namespace knn::inline plot

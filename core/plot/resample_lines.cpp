#include "plot/resample_lines.hpp"

#include "analysis/comparison.hpp"
#include "analysis/provenance.hpp"
#include "analysis/resampling.hpp"
#include "base/await.hpp"
#include "base/work_meter.hpp"
#include "text/message.hpp"

namespace knn::inline plot {
namespace {

constexpr std::size_t most_corners = 100'000;

} // namespace

Job<Resamples> resample(Fitted fitted, Raster raster, std::size_t count) {
  if (fitted.plane.layout == Layout::surface) {
    co_return Resamples{{}, 0, Layout::surface};
  }
  const bool fresh = ProvenanceCheck().of(fitted.scene) == Provenance::generated;
  Resamples all{.layout = fitted.plane.layout, .fresh = fresh};
  std::size_t corners = 0;
  for (std::size_t draw = 0; draw < count && corners < most_corners; ++draw) {
    const double done = share_of(draw, count);
    KNN_AWAIT(other, fresh ? fit_scene(redrawn(fitted.scene, draw)) : bootstrapped(fitted, draw),
              done, done);
    if (fitted.linear) {
      KNN_AWAIT(rival, with_rival(std::move(other)), done, done);
      other = std::move(rival);
    }
    KNN_AWAIT(lines, model_lines(std::move(other), raster), done, share_of(draw + 1, count));
    for (Polyline& line : lines) {
      corners += line.size();
      all.lines.push_back(std::move(line));
    }
    ++all.count;
    co_yield share_of(draw + 1, count);
  }

  co_return all;
}

std::string resamples_caption(const Resamples& all) {
  if (all.layout == Layout::surface) {
    return tr("Resamples are drawn for regions and curves, not for a surface.");
  }
  const std::string samples =
      all.fresh ? tr_count("{count} fresh sample", "{count} fresh samples", all.count)
                : tr_count("{count} resample of these points", "{count} resamples of these points",
                           all.count);
  return all.layout == Layout::curve ? tr("Faint lines: the curve for {samples}.", samples)
                                     : tr("Faint lines: the boundary for {samples}.", samples);
}

} // namespace knn::inline plot

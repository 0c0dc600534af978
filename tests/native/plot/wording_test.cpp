#include "analysis/comparison.hpp"
#include "analysis/exports/predictions.hpp"
#include "analysis/scenes.hpp"
#include "analysis/score_words.hpp"
#include "plot/probe.hpp"
#include "plot/resample_lines.hpp"
#include "plot/truth.hpp"

namespace knn {
namespace {

TEST_CASE("results that were computed in one language are worded in the next") {
  const Fitted fitted = fitted_with("{}");
  const Raster raster{fitted.scene.view, 20, 20};
  const Explanation why = read_probe(fitted, raster.box.centre(), raster.box).explanation;
  const Assessment untested = assess(fitted, EvaluationMethod::test).finish();
  const VariantScores scores = variant_scores(fitted).finish();
  const Truth truth = find_truth(fitted.scene, Provenance::generated, raster).finish();
  const Resamples resamples = resample(fitted, raster, 2).finish();
  const Exported exported = *export_points(fitted).finish();

  use_catalogue([](const Message&) -> std::string_view { return "übersetzt"; });
  const std::vector<std::string> texts{
      verdict_text(fitted, why),    obstacle_sentence(untested.obstacle),
      score_labels(scores).back(),  truth_caption(truth),
      resamples_caption(resamples), exported.notes().front().text};
  use_catalogue(nullptr);
  CHECK(texts == std::vector<std::string>(6, "übersetzt"));
}

} // namespace
} // namespace knn

#include "analysis/comparison.hpp"
#include "analysis/noise_effect.hpp"
#include "analysis/resampling.hpp"
#include "knn/predict.hpp"
#include "plot/description.hpp"
#include "plot/disagreement.hpp"
#include "plot/helpers.hpp"
#include "plot/probe.hpp"
#include "plot/resample_lines.hpp"
#include "plot/truth.hpp"

namespace knn {
namespace {

constexpr Raster raster{{0, 10, 0, 10}, 80, 80};

Disagreement disagreement_of(const Fitted& fitted, const Raster& cells) {
  std::vector<std::shared_ptr<const Backdrop>> backdrops;
  for (const Variant& variant : compared_variants(fitted)) {
    const Fitted other = refit(fitted, variant.options, nullptr).finish();
    backdrops.push_back(
        std::make_shared<const Backdrop>(make_backdrop(other, cells, false).finish()));
  }
  return find_disagreement(backdrops).finish();
}

TEST_CASE("a comparison includes the scene's own choice, and cuts k down to the rows") {
  const auto metrics =
      compared_variants(fitted_with(R"({"compare": "metric", "metric": "cosine"})"));
  REQUIRE(metrics.size() == 3);
  CHECK(metrics[0].label + metrics[1].label + metrics[2].label == "EuclideanManhattanCosine");
  const auto ks = compared_variants(fitted_with(R"({"compare": "k", "size": 10})"));
  CHECK(ks.at(2).label == "k = 15 (all 10)");
  CHECK(ks.at(2).options.k == 10);
  CHECK(compared_variants(fitted_with("{}")).empty());
}

TEST_CASE("models disagree where their predictions differ") {
  const Fitted fitted = fitted_with(
      R"({"compare": "k", "compareK": [1, 3], "data": {"X": [[5, 1], [5, 6], [5, 9]], "y": ["a", "b", "b"]}})");
  const Disagreement found = disagreement_of(fitted, raster);
  CHECK(found.share == 0.35);
  CHECK(found.cells.front() == 0);
  CHECK(found.cells.back() == 1);
  const Fitted nearest = refit(fitted, compared_variants(fitted)[0].options, nullptr).finish();
  CHECK(score_labels(variant_scores(nearest).finish()).front().starts_with("train 1.000"));
}

TEST_CASE("curves disagree where they are far apart") {
  const Fitted fitted = fitted_with(
      R"({"task": "regression", "compare": "k", "compareK": [1, 3], "data": {"X": [[1], [5], [9]], "y": [0, 5, 10]}})");
  CHECK(disagreement_of(fitted, {raster.box, 80, 1}).share == 0.6);
}

TEST_CASE("Voronoi borders lie halfway between points, within a class too") {
  const auto lines =
      voronoi_lines(
          fitted_with(R"({"k": 1, "data": {"X": [[1, 5], [3, 5], [9, 5]], "y": ["a", "a", "b"]}})"),
          raster)
          .finish();
  CHECK(lines == std::vector<Polyline>{{{2, 0}, {2, 10}}, {{6, 0}, {6, 10}}});
}

TEST_CASE("the Bayes boundary runs where two classes are equally likely") {
  const Scene scene = scene_with("{}");
  const ClassSource source = class_source_of(scene).value();
  const Truth truth = find_truth(scene, Provenance::generated, raster).finish();
  REQUIRE(truth.lines.size() == 3);
  for (const Polyline& line : truth.lines) {
    for (const Point point : line) {
      std::vector<double> shares = source.shares_at(point);
      std::ranges::sort(shares);
      CHECK(shares[2] - shares[1] < 0.2);
    }
  }
  CHECK(find_truth(scene_with(R"({"dataset": "iris"})"), Provenance::other, raster)
            .finish()
            .lines.empty());
}

TEST_CASE("resamples are fresh draws until the points are edited, and are the same each time") {
  Workspace workspace(scene_with(R"({"task": "regression", "dataset": "sine"})"));
  const Resamples fresh = resample(workspace.fitted(), {raster.box, 80, 1}, 3).finish();
  CHECK(resamples_caption(fresh) == "Faint lines: the curve for 3 fresh samples.");
  REQUIRE(fresh.lines.size() == 3);
  CHECK(fresh.lines[0] != fresh.lines[1]);
  CHECK(fresh.lines == resample(workspace.fitted(), {raster.box, 80, 1}, 3).finish().lines);
  workspace.send(MovePoint{0, {1, 1}});
  CHECK(resamples_caption(resample(workspace.fitted_now(), {raster.box, 80, 1}, 3).finish()) ==
        "Faint lines: the curve for 3 resamples of these points.");
}

TEST_CASE(
    "bias grows with k, variance falls, and with the noise they make the error on new points") {
  const Scene scene =
      scene_with(R"({"task": "regression", "dataset": "sine", "size": 60, "k": 20})");
  const BiasVariance parts = bias_and_variance(scene).finish();
  REQUIRE(parts.variance.size() == 50);
  // One neighbour passes on the noise of one point whole.
  CHECK(parts.variance[0] == doctest::Approx(parts.noise).epsilon(0.2).scale(0));
  CHECK(parts.variance[4] < parts.variance[0] / 2);
  CHECK(parts.bias_squared[39] > 10 * parts.bias_squared[4]);
  CHECK((parts.best_k() > 1 && parts.best_k() < 20));

  double squares = 0;
  constexpr std::size_t draws = 40;
  for (std::size_t draw = 1000; draw < 1000 + draws; ++draw) {
    const Fitted trained = fit_scene(redrawn(scene, draw)).finish();
    const Examples unseen = prepare_examples(redrawn(scene, draw + draws)).finish();
    for (std::size_t example = 0; example < 60; ++example) {
      squares +=
          std::pow(predict_one(*trained.model, unseen.x.row(example)).value - unseen.y[example], 2);
    }
  }
  CHECK(squares / (draws * 60) == doctest::Approx(parts.error_at(20)).epsilon(0.12).scale(0));
}

TEST_CASE("noise features lower the score and bunch the distances up") {
  const NoiseEffect effect = noise_effect(fitted_with(R"({"noiseFeatures": 40})")).finish();
  CHECK(effect.scores.front().x == 0);
  CHECK(effect.scores.back().x == 40);
  CHECK(effect.scores.back().y < effect.scores.front().y - 0.15);
  CHECK(effect.without.nearest_to_farthest < 0.15);
  CHECK(effect.with.nearest_to_farthest > 0.55);
  const auto peak = [](const DistanceSpread& spread) {
    return std::ranges::max(spread.histogram, {}, &Point::y);
  };
  CHECK(peak(effect.with).x == doctest::Approx(1));
  CHECK(peak(effect.with).y > 3 * peak(effect.without).y);
}

TEST_CASE("the probe has the metric's shape, ranks beyond k, and gives no hidden answer away") {
  Scene scene = scene_with(four_points);
  scene.settings.model.metric = Metric::manhattan;
  scene.settings.model.k = 3;
  Fitted fitted = fit_scene(scene).finish();
  const ProbeReading reading = read_probe(fitted, {5.5, 3}, raster.box, true);
  CHECK(reading.ranked == std::vector<std::size_t>{2, 1, 0, 3});
  REQUIRE(reading.outline.size() >= 4);
  for (const Point corner : reading.outline) {
    CHECK(std::abs(corner.x - 5.5) + std::abs(corner.y - 3) == doctest::Approx(4.5));
  }
  const std::vector<VoteBar> bars = vote_bars(reading.explanation);
  CHECK(vote_amount(fitted, reading.explanation, bars.at(0)) +
            vote_amount(fitted, reading.explanation, bars.at(1)) ==
        "21");
  CHECK(stage_text(Stage::decide, fitted, reading.explanation) ==
        "Step 4 of 4. Vote. 2 of the 3 nearest are a.");

  fitted.scene.hide = {"verdict"};
  CHECK(stage_text(Stage::decide, fitted, reading.explanation) ==
        "Step 4 of 4. They vote. Which class wins?");
  CHECK(describe_spot(fitted, {raster.box, test_area}, {5.5, 3}, 9).find("nearest") ==
        std::string::npos);
}

TEST_CASE("the verdict on a tied vote says so") {
  const Fitted fitted =
      fitted_with(R"({"k": 2, "data": {"X": [[0], [3]], "y": ["pear", "apple"]}})");
  CHECK(verdict_text(fitted, read_probe(fitted, {1, 0}, raster.box).explanation) ==
        "apple and pear tie. The tie rule picks apple");
}

TEST_CASE("the plot is described with its points, axes and regions") {
  const Fitted fitted =
      fitted_with(R"({"k": 1, "data": {"X": [[1, 5], [4, 5]], "y": ["a", "b"]}})");
  const Backdrop backdrop = make_backdrop(fitted, raster, false).finish();
  const AxisNames names = axis_names(fitted);
  CHECK(describe_plot(fitted, raster.box, &backdrop) ==
        "A plot of 2 points: 1 a and 1 b. Across is " + names.across +
            " from 0.0 to 10.0, and upwards " + names.upwards +
            " from 0.0 to 10.0. The model predicts a on 25 % of it, towards the left and b on 75 % "
            "of it, "
            "towards the right.");
}

TEST_CASE("a slice says where it cuts, and a text axis has its texts as ticks") {
  CHECK(slice_caption(fitted_with("{}")).empty());
  CHECK(slice_caption(fitted_with(R"({"dataset": "fruit"})")).starts_with("A slice at "));
  const std::vector<Tick> ticks =
      axis_ticks(fitted_with(R"({"dataset": "yes-no"})"), {-3, 4, -3, 4}, false, 10);
  REQUIRE(ticks.size() == 2);
  CHECK(ticks[0].label + " " + ticks[1].label == "no yes");
}

} // namespace
} // namespace knn

#include "analysis/assessment.hpp"
#include "analysis/explanation.hpp"
#include "analysis/feature_spread.hpp"
#include "analysis/picked_example.hpp"
#include "knn/predict.hpp"
#include "plot/cube.hpp"
#include "plot/helpers.hpp"
#include "plot/hit_test.hpp"
#include "plot/pca_map.hpp"

#include <numeric>

namespace knn {
namespace {

using doctest::Approx;

std::shared_ptr<const PcaMap> map_of(const Fitted& fitted) {
  return std::make_shared<const PcaMap>(make_map(fitted).finish());
}

TEST_CASE("the map is of the rows as the model sees them") {
  const auto wine = map_of(fitted_with(R"({"dataset": "wine", "scaling": "zscore"})"));
  CHECK(wine->pca.explained[0] == Approx(0.36199).epsilon(1e-5));
  CHECK(wine->flat->features[1].name == "Component 2: " + percent_text(0.19) + " of the variance");
  const auto weighted = map_of(fitted_with(
      R"({"dataset": "iris", "table": {"features": [0, 1, 2, 3]}, "featureWeights": [0, 3, 0, 0]})"));
  CHECK(weighted->pca.explained[0] == Approx(1));
  CHECK(weighted->pca.components(0, 1) == Approx(1));
  CHECK(weighted->bounds.height() > 0);
}

TEST_CASE("test rows do not shape the map") {
  const Fitted fitted = fitted_with(R"({"dataset": "wine", "testSize": 0.5})");
  const auto map = map_of(fitted);
  double sum = 0;
  for (const std::size_t example : fitted.examples->train) {
    sum += map->flat->x(example, 0);
  }
  CHECK(std::abs(sum) < 1e-8);
}

TEST_CASE("every cell of the map has the class that the real model gives on the plane") {
  for (const std::string metric : {"euclidean", "manhattan", "cosine"}) {
    CAPTURE(metric);
    const Fitted fitted =
        fitted_with(R"({"dataset": "wine", "scaling": "minmax", "testSize": 0.2, "metric": ")" +
                    metric + R"(", "featureWeights": [1, 2, 0, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1]})");
    const auto map = map_of(fitted);
    const Raster raster{map->bounds, 32, 24};
    const Backdrop backdrop = map_backdrop(map, fitted, raster, false).finish();
    std::size_t wrong = 0;
    for (std::size_t cell = 0; cell < raster.cells(); ++cell) {
      const std::vector at{raster.x_at(cell % raster.width), raster.y_at(cell / raster.width)};
      const double predicted = predict_one(*fitted.model, unproject(map->pca, at)).value;
      wrong += backdrop.map->labels[cell] % tie_mark == predicted ? 0 : 1;
    }
    CHECK(wrong == 0);
    const Point back = map->position_of(unproject(map->pca, std::vector{0.3, -0.2}));
    CHECK((back.x == Approx(0.3) && back.y == Approx(-0.2)));
  }
}

TEST_CASE("without scaling, the outvoted points are those that leave-one-out gets wrong") {
  const Fitted fitted = fitted_with(R"({"dataset": "wine"})");
  const Assessment left_out = assess(fitted, EvaluationMethod::leave_one_out).finish();
  const Outvoted found = find_outvoted(fitted).finish();
  CHECK(found.cases.size() == 178 - left_out.classes.right);
  for (const auto& [example, predicted] : found.cases) {
    CHECK(left_out.predicted[example] == predicted);
  }
}

TEST_CASE("a picked row becomes the query, with its texts and its filled gaps") {
  Workspace workspace(session_with(R"({"data": {"y": ["a", "b", "a", "b"],
      "X": [[1, 5, 2], [2, 6, 1], [3, 9, 0], [7, 1, 4]]}})")
                          .scene());
  Workspace penguins(
      session_with(
          R"({"dataset": "penguins", "impute": "median", "table": {"features": [0, 1, 2, 3, 4, 5]}})")
          .scene());
  for (Workspace* each : {&workspace, &penguins}) {
    for (const std::size_t example : {0, 2, 3}) {
      REQUIRE(each->send(query_for(each->fitted_now(), example)));
      const Fitted& fitted = each->fitted_now();
      const std::vector<double> query = fitted.plane.query_at(*fitted.scene.probe);
      CHECK(std::ranges::equal(query, fitted.examples->x.row(example)));
      CHECK(example_like(*fitted.examples, query) == example);
    }
  }
}

TEST_CASE("an arrow key leads to the nearest point that way") {
  const Fitted fitted = fitted_with(
      R"({"data": {"X": [[0, 0], [2, 0], [1, 3], [5, 0]], "y": ["a", "a", "b", "b"]}})");
  const Viewport viewport{{0, 10, 0, 10}, {0, 100, 0, 100}};
  CHECK(example_towards(fitted, viewport, {0, 0}, {1, 0}) == 1);
  CHECK(example_towards(fitted, viewport, {0, 0}, {0, -1}) == 2);
  CHECK(!example_towards(fitted, viewport, {0, 0}, {-1, 0}));
}

TEST_CASE("the histograms count each class's points once") {
  const Fitted fitted = fitted_with(R"({"dataset": "wine"})");
  const FeatureSpread spread = spreads_of(fitted.examples, {12}).finish().features.front();
  CHECK((spread.low < 278 && spread.high > 1680));
  std::vector<std::size_t> sizes;
  sizes.reserve(spread.histograms.size());
  for (const auto& counts : spread.histograms) {
    sizes.push_back(std::reduce(counts.begin(), counts.end()));
  }
  CHECK(sizes == std::vector<std::size_t>{59, 71, 48});
}

TEST_CASE("the cube starts as the plot, stays within its reach, and has three different sides") {
  CHECK(CubeCamera(0, 0).project({1, 0, 0.3}) == Point{0.5, -0.5});
  for (int turn = -180; turn <= 180; turn += 45) {
    const CubeCamera camera(turn, turn / 3.0);
    for (unsigned corner = 0; corner < 8; ++corner) {
      const auto bit = [corner](unsigned at) { return static_cast<double>(corner >> at & 1U); };
      const Point seen = camera.project({bit(0), bit(1), bit(2)});
      CHECK(std::abs(seen.x) <= camera.reach().x + 1e-12);
      CHECK(std::abs(seen.y) <= camera.reach().y + 1e-12);
    }
  }
  using Columns = std::array<std::size_t, 3>;
  CHECK(cube_columns(session_with(R"({"dataset": "wine", "depthAxis": 3})").scene()) ==
        Columns{12, 6, 3});
  CHECK(cube_columns(session_with(R"({"dataset": "wine", "depthAxis": 6})").scene()) ==
        Columns{12, 6, 0});
}

} // namespace
} // namespace knn

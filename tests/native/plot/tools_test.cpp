#include "analysis/comparison.hpp"
#include "knn/model.hpp"
#include "plot/helpers.hpp"
#include "plot/tools.hpp"

namespace knn {
namespace {

PlotTool first_tool(std::string_view patch) { return tool_in_effect({}, scene_with(patch)); }

TEST_CASE("real data starts with the probe, wherever Add can still be picked") {
  CHECK(first_tool("{}") == PlotTool::point);
  CHECK(first_tool(R"({"dataset": "custom"})") == PlotTool::point);
  CHECK(first_tool(R"({"dataset": "iris"})") == PlotTool::probe);
  CHECK(first_tool(R"({"dataset": "iris", "lock": ["probe"]})") == PlotTool::point);

  const Scene without_row = scene_with(R"({"dataset": "iris", "hide": ["tools"]})");
  CHECK(tool_in_effect(PlotTool::spray, without_row) == PlotTool::probe);
  CHECK(tool_in_effect(PlotTool::point, without_row) == PlotTool::point);

  Scene imported = scene_with(four_points);
  imported.data.imported = true;
  CHECK(tool_in_effect({}, imported) == PlotTool::probe);
}

TEST_CASE("the hint names only keys that work") {
  CHECK(keys_hint(PlotTool::point, scene_with(R"({"lock": ["probe"]})"), false) ==
        "Arrow keys move. Enter adds a point, or picks one up. ? lists all keys.");
}

TEST_CASE("a pane of feature weights is the model that those weights would give") {
  const Fitted own = fitted_with(
      R"({"dataset": "iris", "noiseFeatures": 1, "compare": "feature-weights", "featureWeights": [4, 0]})");
  const auto variants = compared_variants(own);
  REQUIRE(variants.size() == 2);
  CHECK(variants[0].options.feature_weights == std::vector<double>{1, 1, 1});
  CHECK(variants[1].options == own.model->options());
  CHECK(explained_variant(own, variants) == 1);
  CHECK(refit(own, variants[0].options, own.model).finish().scene.settings.model.feature_weights ==
        std::vector<double>{1, 1});

  const auto example = compared_variants(fitted_with(R"({"compare": "feature-weights"})"));
  CHECK(example.at(1).options.feature_weights == std::vector<double>{3, 1});
}

} // namespace
} // namespace knn

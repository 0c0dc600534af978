#include "analysis/explanation.hpp"
#include "scene/helpers.hpp"
#include "scene/query.hpp"

namespace knn {
namespace {

// The columns of Penguins.
constexpr std::size_t beak = 0;
constexpr std::size_t depth = 1;
constexpr std::size_t mass = 3;
constexpr std::size_t island = 4;
constexpr std::size_t sex = 5;

Workspace workspace_with(std::string_view patch) { return Workspace(session_with(patch).scene()); }

double level(const Scene& scene, std::size_t column, std::string_view text) {
  const Levels& levels = *scene.data.table.columns[column].levels;
  return static_cast<double>(std::ranges::find(levels, text) - levels.begin());
}

std::vector<double> fields(const Workspace& workspace) {
  return query_cells(workspace.scene(), workspace.scene().probe);
}

void type(Workspace& workspace, std::size_t column, double cell) {
  std::vector<double> cells = fields(workspace);
  cells[column] = cell;
  REQUIRE(workspace.send(SetQuery{cells}));
}

/// That the model is asked about just the example that the fields show.
void check_agreement(Workspace& workspace, Point at) {
  const Fitted& fitted = workspace.fitted_now();
  const std::vector<double> cells = query_cells(fitted.scene, at);
  std::vector<double> encoded;
  for (const Feature& feature : fitted.examples->features) {
    encoded.push_back(feature.encode(cells[feature.column]));
  }
  CHECK(fitted.plane.query_at(at) == encoded);
  CHECK(fitted.plane.snapped(at) == possible_position(fitted.scene, at));
}

TEST_CASE("with sex on an axis, a male of 42.5 mm is an Adelie") {
  Workspace workspace =
      workspace_with(R"({"dataset": "penguins", "table": {"features": [0, 5], "axes": [0, 5]}})");
  REQUIRE(fields(workspace)[sex] == level(workspace.scene(), sex, "male"));
  type(workspace, beak, 42.5);
  const Fitted& fitted = workspace.fitted_now();
  const Explanation why = explain(fitted, fitted.plane.query_at(*fitted.scene.probe));
  CHECK(why.query == std::vector{42.5, 1.0});
  CHECK(target_text(*fitted.examples, why.prediction) == "Adelie");
}

TEST_CASE("every position on the plot asks about the possible example that the fields show") {
  for (const std::string table :
       {R"("features": [0, 5], "axes": [0, 5])", R"("features": [0, 4, 5], "axes": [4, 5])",
        R"("features": [0, 4], "axes": [0, 4])", R"("features": [4])"}) {
    for (const std::string metric : {"euclidean", "hamming"}) {
      std::string patch = R"({"dataset": "penguins", "metric": ")" + metric;
      Workspace workspace = workspace_with(patch.append(R"(", "table": {)").append(table) += "}}");
      for (const std::string_view name : {"Biscoe", "Dream", "Torgersen"}) {
        CAPTURE(table);
        type(workspace, island, level(workspace.scene(), island, name));
        CHECK(fields(workspace)[island] == level(workspace.scene(), island, name));
        check_agreement(workspace, *workspace.scene().probe);
        for (const double position : {-3.0, 0.4, 0.5, 1.2, 9.0}) {
          check_agreement(workspace, {position, 1 - position});
        }
      }
    }
  }
}

TEST_CASE("the example outlasts other axes, features and metrics, and a reload") {
  Workspace workspace =
      workspace_with(R"({"dataset": "penguins", "table": {"features": [0, 1, 3, 4, 5]}})");
  type(workspace, beak, 42.5);
  type(workspace, depth, 30);
  type(workspace, mass, 3333);
  type(workspace, island, level(workspace.scene(), island, "Torgersen"));
  type(workspace, sex, level(workspace.scene(), sex, "female"));
  const std::vector<double> typed = fields(workspace);
  for (const Command& command : std::vector<Command>{
           SetAxes{mass, sex}, SetAxes{island, depth}, SetSetting{"metric", "hamming"}, Undo{},
           Redo{}, SetSetting{"metric", "manhattan"},
           ChooseColumns{Task::classification, 6, {beak}}, SetAxes{depth, beak}}) {
    REQUIRE(workspace.send(command));
    const Scene& scene = workspace.scene();
    REQUIRE(scene.probe);
    CHECK(fields(workspace) == typed);
    CHECK(scene.view.contains(*scene.probe));
    const Scene opened = *patched(opening_scene(), scene_json(scene));
    CHECK(query_cells(opened, opened.probe) == typed);
  }
}

TEST_CASE("a typed example comes into view, and correcting a slip brings the view back") {
  Workspace workspace = workspace_with(R"({"dataset": "penguins"})");
  const Box fitted = workspace.scene().view;
  type(workspace, beak, 425);
  CHECK(workspace.scene().view.contains(*workspace.scene().probe));
  type(workspace, beak, 42.5);
  CHECK(workspace.scene().view == fitted);

  REQUIRE(apply_patch(workspace.session(), {{"lock", {"view"}}}));
  type(workspace, beak, 425);
  CHECK(workspace.scene().view == fitted);
}

TEST_CASE("a locked probe allows other axes, but no other example") {
  Workspace workspace =
      workspace_with(R"({"dataset": "wine", "probe": [700, 2], "lock": ["probe"]})");
  const std::vector<double> asked = fields(workspace);
  CHECK(workspace.send(SetAxes{0, 1}));
  CHECK(fields(workspace) == asked);
  CHECK_FALSE(workspace.send(SetSlice{0, 1}));
  CHECK_FALSE(workspace.send(SetSlice{5, 1}));
}

TEST_CASE("a real example is never a training row") {
  CHECK_FALSE(test_row(opening_scene(), 0));
  const Session session = session_with(R"({"dataset": "wine", "testSize": 0.25})");
  const Examples examples = examples_of(session);
  for (std::size_t turn = 0; turn < 100; ++turn) {
    CHECK(std::ranges::count(examples.test, test_row(session.scene(), turn)) == 1);
  }
}

} // namespace
} // namespace knn

#include "plot/helpers.hpp"
#include "plot/key_cursor.hpp"

namespace knn {
namespace {

/// A press at the first position, moves through the others, and a release.
std::string stroke(Workspace& workspace, PlotTool tool, const std::vector<Point>& positions) {
  PlotGesture gesture(workspace, test_area, {tool, std::string("b")}, pixel_of(positions.front()));
  for (const Point position : positions) {
    gesture.move(pixel_of(position));
  }
  return gesture.finish();
}

std::vector<Point> points_of(Workspace& workspace) {
  const Fitted& fitted = workspace.fitted_now();
  std::vector<Point> points;
  points.reserve(fitted.examples->y.size());
  for (std::size_t example = 0; example < fitted.examples->y.size(); ++example) {
    points.push_back(fitted.plane.position_of(*fitted.examples, example));
  }
  return points;
}

TEST_CASE("a click adds a point, even if it slips a little") {
  Workspace workspace(framed(four_points));
  CHECK(stroke(workspace, PlotTool::point, {{5, 6}, {5.04, 6}}) == "Added 1 point.");
  CHECK(points_of(workspace).back() == Point{5, 6});
  CHECK(workspace.fitted().examples->y.back() == 1);
}

TEST_CASE("a click on a point changes nothing, and a drag moves it without a jump") {
  Workspace workspace(framed(four_points));
  stroke(workspace, PlotTool::point, {{4.1, 2}});
  CHECK(workspace.session().commits() == 0);
  stroke(workspace, PlotTool::point, {{4.1, 2}, {5, 5}, {5.1, 7}});
  CHECK(points_of(workspace) == std::vector<Point>{{2, 2}, {5, 7}, {6, 2}, {8, 8}});
  stroke(workspace, PlotTool::point, {{8, 8}, {30, 9}});
  CHECK(points_of(workspace).back() == Point{10, 9});
}

TEST_CASE("a drag on empty plot pans and adds nothing") {
  Workspace workspace(framed(four_points));
  stroke(workspace, PlotTool::point, {{5, 5}, {6, 5}, {7, 4}});
  CHECK(workspace.scene().view == Box{-2, 8, 1, 11});
  CHECK(points_of(workspace).size() == 4);
}

TEST_CASE("the eraser takes what it passes over, while rows are renumbered under it") {
  Workspace workspace(framed(four_points));
  CHECK(stroke(workspace, PlotTool::erase, {{2, 2}, {2, 8}, {9, 8}, {6, 1}, {6, 3}, {2, 8}}) ==
        "Removed 3 points.");
  CHECK(points_of(workspace) == std::vector<Point>{{4, 2}});
}

TEST_CASE("relabelling gives the chosen class") {
  Workspace workspace(framed(four_points));
  stroke(workspace, PlotTool::relabel, {{4, 3}, {4, 1}});
  CHECK(workspace.fitted_now().examples->y == std::vector<double>{0, 1, 1, 1});
}

TEST_CASE("spray is seeded, stays within the brush, and differs from puff to puff") {
  Workspace first(framed(four_points));
  Workspace second(framed(four_points));
  for (Workspace* workspace : {&first, &second}) {
    stroke(*workspace, PlotTool::spray, {{2, 5}, {8, 5}});
    stroke(*workspace, PlotTool::spray, {{2, 5}});
  }
  const std::vector<Point> points = points_of(first);
  CHECK(points == points_of(second));
  REQUIRE(points.size() > 40);
  CHECK(points[4] != points[points.size() - 5]);
  for (const Point point : std::span(points).subspan(4)) {
    CHECK(length_to_segment(point, {2, 5}, {8, 5}) < 0.62);
  }
}

TEST_CASE("every gesture is one undo step, and a cancelled one is none") {
  for (const PlotTool tool :
       {PlotTool::point, PlotTool::spray, PlotTool::erase, PlotTool::relabel}) {
    Workspace workspace(framed(four_points));
    const Scene before = workspace.scene();
    PlotGesture cancelled(workspace, test_area, {tool, std::string("b")}, pixel_of({2, 2}));
    cancelled.move(pixel_of({7, 2}));
    cancelled.cancel();
    CHECK(workspace.scene() == before);
    CHECK_FALSE(workspace.session().can_undo());

    stroke(workspace, tool, {{2, 2}, {4, 2}, {7, 2}});
    CHECK(workspace.scene() != before);
    CHECK(workspace.session().commits() == 1);
    workspace.send(Undo{});
    CHECK(workspace.scene() == before);
  }
}

TEST_CASE("a drag lets go when the host replaces the rows") {
  Workspace workspace(framed(four_points));
  PlotGesture gesture(workspace, test_area, {}, pixel_of({2, 2}));
  gesture.move(pixel_of({3, 3}));
  REQUIRE(
      apply_patch(workspace.session(), Json::parse(R"({"data": {"X": [[1, 1]], "y": ["a"]}})")));
  gesture.move(pixel_of({5, 5}));
  gesture.finish();
  CHECK(points_of(workspace) == std::vector<Point>{{1, 1}});
}

TEST_CASE(
    "the pinned probe can be dragged with the point tool, and takes over when points are locked") {
  Workspace workspace(framed(four_points));
  stroke(workspace, PlotTool::probe, {{5, 5}});
  stroke(workspace, PlotTool::point, {{5, 5}, {6, 7}});
  CHECK(workspace.scene().probe == Point{6, 7});
  CHECK(points_of(workspace).size() == 4);
  CHECK(tool_in_effect(PlotTool::spray, scene_with(R"({"lock": ["points"]})")) == PlotTool::probe);
}

TEST_CASE("keys add, carry, put back and delete points, and pin the probe") {
  Workspace workspace(framed(four_points));
  KeyCursor cursor;
  const auto press = [&](std::string_view key) {
    return cursor.press(workspace, test_area, {PlotTool::point, std::string("a")}, key, false);
  };
  CHECK(press("Enter") == "Added 1 point.");
  CHECK(points_of(workspace).back() == Point{5, 5});
  CHECK(press("n").find("On row 1, a.") != std::string::npos);
  for (const std::string_view key :
       {"Enter", "ArrowUp", "ArrowUp", "Enter", "n", "Enter", "ArrowLeft", "Escape", "b"}) {
    press(key);
  }
  CHECK(points_of(workspace) == std::vector<Point>{{2, 2.64}, {4, 2}, {6, 2}, {8, 8}, {5, 5}});
  press("b");
  CHECK(press("Delete") == "Removed 1 point.");
  CHECK(press("Delete") == "There is no point under the cursor.");
  press("p");
  CHECK(workspace.scene().probe.has_value());
  CHECK(press("p") == "Probe unpinned.");
}

TEST_CASE("the key cursor pans at the edge") {
  Workspace workspace(framed(four_points));
  KeyCursor cursor;
  for (int step = 0; step < 25; ++step) {
    cursor.press(workspace, test_area, {}, "ArrowRight", false);
  }
  CHECK(cursor.position(viewport_of(workspace.scene(), test_area)).x == doctest::Approx(13));
}

} // namespace
} // namespace knn

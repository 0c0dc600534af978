#include "base/random.hpp"
#include "plot/borders.hpp"
#include "plot/helpers.hpp"
#include "plot/ticks.hpp"

#include <cmath>
#include <set>

namespace knn {
namespace {

std::string labels_of(const std::vector<Tick>& ticks) {
  std::string text;
  for (const Tick& tick : ticks) {
    text += (text.empty() ? "" : " ") + tick.label;
  }
  return text;
}

template <class Label> LabelGrid grid_of(std::size_t side, Label label) {
  const auto length = static_cast<double>(side);
  LabelGrid grid{{0, length, 0, length}, side, side, {}};
  for (std::size_t y = 0; y < side; ++y) {
    for (std::size_t x = 0; x < side; ++x) {
      grid.labels.push_back(
          label(Point{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5}));
    }
  }
  return grid;
}

TEST_CASE("ticks are round and short") {
  CHECK(labels_of(round_ticks(-0.3, 10.2, 6)) == "0 2 4 6 8 10");
  CHECK(labels_of(round_ticks(-0.11, 0.31, 5)) == "−0.1 0.0 0.1 0.2 0.3");
  CHECK(round_ticks(0, 0.35, 4).back().value == 0.3);
  CHECK(labels_of(round_ticks(1, 3, 20, 1)) == "1 2 3");
  CHECK(labels_of(round_ticks(1699999999.6, 1700000003.4, 5)) ==
        "1700000000 1700000001 1700000002 1700000003");
  CHECK(round_ticks(1, 1, 5).empty());
  CHECK(round_ticks(0, INFINITY, 5).empty());
}

TEST_CASE("ticks of any range lie inside it, and their labels differ and read back") {
  Random random(1);
  for (int method = 0; method < 500; ++method) {
    const double low = random.normal() * std::pow(10.0, random.uniform(-40, 55));
    const double high = low + std::abs(low) * std::pow(10.0, random.uniform(-11, 2));
    const std::vector<Tick> ticks = round_ticks(low, high, 8);
    CAPTURE(labels_of(ticks));
    std::set<std::string> labels;
    for (const Tick& tick : ticks) {
      labels.insert(tick.label);
      REQUIRE((tick.value >= low && tick.value <= high));
      REQUIRE(parse_number(tick.value < 0 ? "-" + tick.label.substr(std::size("−") - 1)
                                          : tick.label) == tick.value);
    }
    REQUIRE((ticks.size() >= 3 && ticks.size() <= 8));
    REQUIRE(labels.size() == ticks.size());
  }
}

TEST_CASE("equal axes show the whole view, with a unit as long across as upwards") {
  const Viewport viewport = viewport_of(framed("{}"), {0, 800, 0, 400});
  CHECK(viewport.shown == Box{-5, 15, 0, 10});
  CHECK(viewport.to_screen(Point{0, 10}) == Point{200, 0});
  CHECK(viewport.to_round_plot({333.3, 100}) == Point{3.33, 7.5});
}

TEST_CASE("zooming keeps the spot under the pointer, and stops while pixels still differ") {
  Scene scene = framed("{}");
  const Point anchor = pixel_of({3, 7});
  scene.view = moved_view(scene, test_area, {10, -20}, 2, anchor);
  const Point moved = viewport_of(scene, test_area).to_screen(Point{3, 7});
  CHECK(length_between(moved, {anchor.x + 10, anchor.y - 20}) < 1e-9);
  CHECK(scene.view.width() == doctest::Approx(5));

  for (int step = 0; step < 100; ++step) {
    scene.view = moved_view(scene, test_area, {}, 2, anchor);
  }
  const Viewport closest = viewport_of(scene, test_area);
  CHECK(closest.shown.width() < 1e-9);
  CHECK(closest.to_plot(anchor).x < closest.to_plot({anchor.x + 1, anchor.y}).x);
  CHECK(moved_view(scene, test_area, {}, 0.5, anchor).width() > scene.view.width());
}

TEST_CASE("lines are cut to a box, from however far away") {
  const Box box{0, 10, 0, 10};
  CHECK(clipped({{-1e18, 5}, {1e18, 5}}, box) == std::vector<Polyline>{{{0, 5}, {10, 5}}});
  CHECK(clipped({{5, 5}, {5, 20}, {7, 20}, {7, 5}}, box) ==
        std::vector<Polyline>{{{5, 5}, {5, 10}}, {{7, 10}, {7, 5}}});
  CHECK(clipped_polygon({{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}, box) ==
        Polyline{{0, 0}, {5, 0}, {5, 5}, {0, 5}});
  CHECK(dashed({{0, 0}, {3, 0}, {3, 7}}, 4, 2) ==
        std::vector<Polyline>{{{0, 0}, {3, 0}, {3, 1}}, {{3, 3}, {3, 7}}});
}

TEST_CASE("the border of a disc is one loop on its circle") {
  const Point centre{30, 30};
  const auto lines = trace_borders(grid_of(60, [&](Point at) {
                       return length_between(at, centre) < 20;
                     })).finish();
  REQUIRE(lines.size() == 1);
  CHECK(lines[0].front() == lines[0].back());
  CHECK(lines[0].size() > 12);
  for (const Point point : lines[0]) {
    CHECK(std::abs(length_between(point, centre) - 20) < 0.7);
  }
}

TEST_CASE("three parts have three borders, each once") {
  const auto lines = trace_borders(grid_of(10, [](Point at) {
                       return at.y < 4 ? 0U : at.x < 7 ? 1U : 2U;
                     })).finish();
  CHECK(lines == std::vector<Polyline>{{{0, 4}, {7, 4}}, {{7, 4}, {10, 4}}, {{7, 4}, {7, 10}}});
}

} // namespace
} // namespace knn

#include "base/random.hpp"
#include "plot/backdrop.hpp"
#include "plot/colouring.hpp"
#include "plot/helpers.hpp"
#include "plot/marker_raster.hpp"

#include <set>

namespace knn {
namespace {

constexpr Pixel red = 0xFF0000FF;
constexpr Pixel green = 0xFF00FF00;
constexpr Pixel blue = 0xFFFF0000;
constexpr Pixel black = 0xFF000000;

std::vector<Pixel> coloured(const RegionMap& map, const PixelRect& part) {
  std::vector<Pixel> pixels(part.size());
  colour_regions(map, {{red, green, blue}, {red, green, blue}, 0xFFFFFFFF, black, 1}, part, pixels);
  return pixels;
}

std::shared_ptr<const Backdrop> backdrop_of(const Fitted& fitted,
                                            std::shared_ptr<const Backdrop> previous = nullptr) {
  return std::make_shared<const Backdrop>(make_backdrop(fitted, {{0, 10, 0, 10}, 101, 67},
                                                        fitted.scene.settings.shading,
                                                        std::move(previous))
                                              .finish());
}

TEST_CASE("regions are tinted the right way up, with a thin line between them") {
  const auto backdrop =
      backdrop_of(fitted_with(R"({"k": 1, "data": {"X": [[5, 1], [5, 5]], "y": ["a", "b"]}})"));
  const std::vector<Pixel> column = coloured(*backdrop->map, {50, 0, 51, 67});
  CHECK(std::count(column.begin(), column.begin() + 46, green) == 46);
  CHECK(std::count(column.begin() + 48, column.end(), red) == 19);
  CHECK(column[46] != green);
  CHECK(column[47] != red);
}

TEST_CASE("tied votes are striped") {
  const auto backdrop =
      backdrop_of(fitted_with(R"({"k": 2, "data": {"X": [[5, 1], [5, 5]], "y": ["a", "b"]}})"));
  const std::vector<Pixel> row = coloured(*backdrop->map, {0, 9, 80, 10});
  CHECK(std::ranges::count(row, red) == 60);
  CHECK(std::set(row.begin(), row.end()).size() == 2);
}

TEST_CASE("repainting the changed pixels after an edit gives the whole new picture") {
  for (const std::string_view patch :
       {R"({"k": 4})", R"({"shading": true, "weights": "distance"})"}) {
    Workspace workspace(scene_with(patch));
    auto backdrop = backdrop_of(workspace.fitted());
    const PixelRect whole = whole_map(*backdrop->map);
    std::vector<Pixel> shown = coloured(*backdrop->map, whole);
    Random random(3);
    for (int edit = 0; edit < 6; ++edit) {
      workspace.send(MovePoint{random.below(90), {random.uniform(0, 10), random.uniform(0, 10)}});
      backdrop = backdrop_of(workspace.fitted_now(), backdrop);
      const PixelRect part = changed_pixels(*backdrop->map);
      const std::vector<Pixel> patch_pixels = coloured(*backdrop->map, part);
      for (int y = 0; y < part.height() && !part.empty(); ++y) {
        std::copy_n(&patch_pixels[y * part.width()], part.width(),
                    &shown[(part.top + y) * whole.right + part.left]);
      }
      REQUIRE(shown == coloured(*backdrop->map, whole));
    }
  }
}

MarkerStyle squares() {
  return {60,
          40,
          {{{-2.5, -2.5}, {2.5, -2.5}, {2.5, 2.5}, {-2.5, 2.5}}, {{0, -3}, {3, 2}, {-3, 2}}},
          1};
}

TEST_CASE("a stipple has later dots on top, with their edges") {
  const MarkerRaster raster =
      paint_markers(squares(), {{10, 10, 0, red, black}, {13, 10, 0, green, blue}}).finish();
  const auto row = std::span(raster.pixels).subspan(10 * 60 + 7, 10);
  CHECK(std::vector(row.begin(), row.end()) ==
        std::vector<Pixel>{0, black, red, red, blue, green, green, green, blue, 0});
}

TEST_CASE("an edited stipple equals one painted afresh, and only a part of it is repainted") {
  Random random(5);
  const auto random_dot = [&] {
    return Dot{
        static_cast<std::int16_t>(random.below(61)), static_cast<std::int16_t>(random.below(41)),
        static_cast<std::uint32_t>(random.below(2)), random.below(2) == 0 ? red : green, black};
  };
  std::vector<Dot> dots(80);
  std::ranges::generate(dots, random_dot);
  auto raster = std::make_shared<const MarkerRaster>(paint_markers(squares(), dots).finish());
  for (int edit = 0; edit < 60; ++edit) {
    const auto place = dots.begin() + static_cast<std::ptrdiff_t>(random.below(dots.size()));
    if (edit % 3 == 0) {
      place->x += 2;
    } else if (edit % 3 == 1) {
      dots.erase(place);
    } else {
      dots.insert(place, random_dot());
    }
    raster = std::make_shared<const MarkerRaster>(paint_markers(squares(), dots, raster).finish());
    REQUIRE(raster->pixels == paint_markers(squares(), dots).finish().pixels);
    REQUIRE(raster->changed.size() <= 9 * 7);
  }
}

} // namespace
} // namespace knn

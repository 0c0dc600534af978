#include "analysis/explanation.hpp"
#include "analysis/images/image_query.hpp"
#include "analysis/images/shift.hpp"
#include "analysis/images/sketch.hpp"
#include "data/columns.hpp"
#include "handwriting.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

Scene digits() { return session_with(R"({"dataset": "digits"})").scene(); }

double answer_for(Workspace& workspace, const PictureStyle& style,
                  const std::vector<PenStroke>& strokes) {
  REQUIRE(workspace.send(
      SetQuery{cells_with(workspace.scene(), style.pixels, picture_of(strokes, style))}));
  const Fitted& fitted = workspace.fitted_now();
  return explain(fitted, fitted.plane.query_at(*fitted.scene.probe)).prediction;
}

/// The written digits at three slants, framed as MNIST's are: in a box of 20, centred by mass
/// in 28.
Table framed_like_mnist(bool inverted) {
  PictureStyle style = plain_style({0, 28, 28});
  style.placements = {{{.most = 20, .centre = 14.5}, {.most = 20, .centre = 14.5}}};
  style.pen = 2.6;
  std::vector<std::vector<double>> columns(784);
  for (const double slant : {-0.1, 0.1, 0.3}) {
    for (const WrittenDigit& written : written_digits) {
      const Picture picture = picture_of(strokes_of(written.path, 1, {}, slant), style);
      for (std::size_t pixel = 0; pixel < 784; ++pixel) {
        columns[pixel].push_back(inverted ? 255 - picture[pixel] : picture[pixel]);
      }
    }
  }
  Table table;
  for (const std::vector<double>& cells : columns) {
    table.columns.push_back(number_column("pixel" + std::to_string(table.columns.size()), cells));
  }
  return table;
}

TEST_CASE("Digits are measured as 0 to 16, filling their height") {
  const PictureStyle style = style_of(digits());
  CHECK(style.paper == 0);
  CHECK(style.ink == 16);
  CHECK(style.whole_cells);
  CHECK_FALSE(style.photographs);
  CHECK(style.placements[1].least == 8);
  CHECK_FALSE(style.placements[1].by_mass);
  for (const WrittenDigit& written : written_digits) {
    CAPTURE(std::string(written.path));
    const Picture picture = picture_of(strokes_of(written.path, 0.3, {0.6, 0.1}), style);
    CHECK(measure_ink(picture, style).extent[1] == 8);
    CHECK(std::ranges::all_of(
        picture, [](double cell) { return cell >= 0 && cell <= 16 && cell == std::floor(cell); }));
  }
}

TEST_CASE("ordinary handwriting is usually recognised by Digits, at any size, place and slant") {
  Workspace workspace(digits());
  const PictureStyle style = style_of(workspace.scene());
  for (const auto& [size, slant] : {std::pair(1.0, 0.0), {0.35, 0.15}, {0.6, -0.1}}) {
    std::size_t right = 0;
    for (const WrittenDigit& written : written_digits) {
      const double answer =
          answer_for(workspace, style, strokes_of(written.path, size, {1 - size, 0}, slant));
      right += answer == written.digit ? 1 : 0;
    }
    CAPTURE(slant);
    CHECK(right >= 35);
  }
}

TEST_CASE("a table framed as MNIST is gives drawings a box of 20, centred by mass") {
  for (const bool inverted : {false, true}) {
    const PictureStyle style = measured_style(framed_like_mnist(inverted), {0, 28, 28});
    CHECK(style.ink == (inverted ? 0 : 255));
    CHECK(style.pen == doctest::Approx(2.6).epsilon(0.15));
    // A "7" is top-heavy, so centring its box would be 2 pixels out.
    const InkMeasures ink =
        measure_ink(picture_of(strokes_of("24 12 76 12 76 12 42 90", 0.4, {0, 0.5}), style), style);
    CHECK(std::abs(ink.extent[1] - 20.5) <= 1.5);
    CHECK(std::abs(ink.centre_of_mass[0] - 14.5) < 0.2);
    CHECK(std::abs(ink.centre_of_mass[1] - 14.5) < 0.2);
    CHECK(ink.middle[1] > 16);
  }
}

TEST_CASE("a dot and a dash leave ink, and stay a dot and a dash") {
  const PictureStyle style = plain_style({0, 16, 16});
  const InkMeasures dot = measure_ink(picture_of({{{0.9, 0.1}}}, style), style);
  CHECK(dot.amount > 0);
  CHECK(dot.extent[0] <= 4);
  const InkMeasures dash = measure_ink(picture_of({{{0.2, 0.9}, {0.6, 0.9}}}, style), style);
  CHECK(dash.extent[0] >= 12);
  CHECK(dash.extent[1] <= 4);
}

TEST_CASE("strokes follow the scene's picture through undo and redo") {
  const PictureStyle style = plain_style({0, 16, 16});
  Sketch sketch;
  const auto draw = [&](Point from, Point to) {
    sketch.move_to(from);
    sketch.put_down();
    sketch.move_to(to);
    sketch.lift();
    return sketch.render(style, true);
  };
  const Picture bar = draw({0.5, -3}, {0.5, 0.9});
  const Picture cross = draw({0.1, 0.5}, {0.9, 0.5});
  CHECK(sketch.strokes().front().front() == Point{0.5, 0});
  sketch.follow(bar);
  CHECK(sketch.strokes().size() == 1);
  sketch.follow({});
  CHECK(sketch.strokes().empty());
  sketch.follow(cross);
  sketch.put_down();
  sketch.drop_stroke();
  CHECK(sketch.strokes().size() == 2);
}

TEST_CASE("shifting back restores what left the picture") {
  const Scene scene = digits();
  const PictureStyle style = style_of(scene);
  const Picture zero = row_picture(scene.data.table, style.pixels, 0);
  Shift shift;
  shift.follow(zero, style);
  const auto step = [&](Offset way) {
    const Picture moved = shift.step(way, style).value();
    shift.follow(moved, style);
    return moved;
  };
  const Picture down = step({0, 1});
  CHECK(down[3] == 0);
  CHECK(down[8 + 3] == zero[3]);
  CHECK(step({-1, 0})[8 + 2] == zero[3]);
  CHECK(shift.offset() == Offset{-1, 1});
  step({1, 0});
  CHECK(step({0, -1}) == zero);
  for (int steps = 0; steps < 4; ++steps) {
    step({1, 0});
  }
  CHECK_FALSE(shift.step({1, 0}, style));

  const Picture other = row_picture(scene.data.table, style.pixels, 1);
  shift.follow(other, style);
  CHECK(shift.original() == other);
  CHECK(shift.offset() == Offset{});
}

TEST_CASE("a student teaches three shapes from nothing, and can undo it all") {
  Workspace workspace(session_with(R"({"dataset": "digits", "testSize": 0.25})").scene());
  REQUIRE(workspace.send(StartPictures{}));
  REQUIRE(is_teaching(workspace.scene()));
  CHECK(workspace.scene().data.table.row_count() == 0);
  CHECK(workspace.scene().settings.stage == std::vector<std::string>{"images"});
  const PictureStyle style = style_of(workspace.scene());
  const auto path = [](std::size_t digit, std::size_t way) {
    return strokes_of(written_digits[4 * digit + way].path);
  };
  constexpr std::array<std::size_t, 3> shapes{0, 4, 7};
  for (std::size_t shape = 0; shape < 3; ++shape) {
    for (std::size_t way = 0; way < 3; ++way) {
      const Scene& scene = workspace.scene();
      REQUIRE(workspace.send(
          AddExample{cells_with(scene, style.pixels, picture_of(path(shapes[shape], way), style)),
                     scene.data.classes[shape].label}));
    }
  }
  for (std::size_t shape = 0; shape < 3; ++shape) {
    CHECK(answer_for(workspace, style, path(shapes[shape], 3)) == shape);
  }
  CHECK_FALSE(workspace.send(AddExample{workspace.scene().data.slice, "no such class"}));
  CHECK_FALSE(workspace.send(AddExample{{1, 2}, "A"}));
  CHECK(workspace.scene().data.table.row_count() == 9);
  while (workspace.session().can_undo() && is_teaching(workspace.scene())) {
    REQUIRE(workspace.send(Undo{}));
  }
  CHECK(workspace.scene().data.table.row_count() == 1797);
}

TEST_CASE("scaling that suited another table does not follow the user to images") {
  Session session = session_with(R"({"dataset": "wine", "scaling": "zscore"})");
  REQUIRE(session.dispatch(SetSetting{"dataset", std::string("iris")}));
  CHECK(session.scene().settings.model.scaling == Scaling::zscore);
  REQUIRE(session.dispatch(SetSetting{"dataset", std::string("digits")}));
  CHECK(session.scene().settings.model.scaling == Scaling::none);
  const Session asked = session_with(R"({"dataset": "digits", "scaling": "zscore"})");
  CHECK(asked.scene().settings.model.scaling == Scaling::zscore);
}

} // namespace
} // namespace knn

#include "analysis/images/gallery.hpp"
#include "analysis/images/image_query.hpp"
#include "analysis/scenes.hpp"
#include "base/random.hpp"
#include "data/builtin.hpp"
#include "data/columns.hpp"

#include <functional>

namespace knn {
namespace {

using Naming = std::function<std::string(std::size_t)>;

Naming numbered(const std::string& stem, std::size_t from) {
  return [=](std::size_t at) { return stem + std::to_string(at + from); };
}

/// 200 rows, each from `cell`, which is told the cell to its left.
Table table_of(std::size_t columns, const Naming& name,
               const std::function<double(double before)>& cell) {
  Table table;
  std::vector<double> cells(200);
  for (std::size_t at = 0; at < columns; ++at) {
    std::ranges::transform(cells, cells.begin(), cell);
    table.columns.push_back(number_column(name(at), cells));
  }
  table.columns.push_back(number_column("label", cells));
  return table;
}

std::optional<PixelColumns> named(std::size_t columns, const Naming& name) {
  return find_pixels(table_of(columns, name, [](double) { return 0; }), columns);
}

TEST_CASE("the usual names of pixels give their shape") {
  const PixelColumns mnist{0, 28, 28};
  CHECK(named(784, numbered("pixel", 0)) == mnist);
  CHECK(named(784, numbered("Pixel ", 1)) == mnist);
  CHECK(named(784, [](std::size_t at) {
          return std::to_string(at / 28 + 1) + "x" + std::to_string(at % 28 + 1);
        }) == mnist);
  CHECK(named(60, [](std::size_t at) { return pixel_name(at / 6, at % 6); }) ==
        PixelColumns{0, 6, 10});
  CHECK_FALSE(named(783, numbered("pixel", 0)));
  CHECK_FALSE(named(9, numbered("pixel", 0)));
  CHECK_FALSE(named(784, numbered("x", 0)));
}

TEST_CASE("without a header, digits are pictures with the label at either end") {
  Table table = load_builtin("digits", 0, 0, 0).table;
  CHECK_FALSE(find_pixels(table, 30));
  for (const std::size_t target : {64, 0}) {
    for (std::size_t at = 0; at < 65; ++at) {
      table.columns[at].name = numbered("column ", 1)(at);
    }
    CHECK(find_pixels(table, target) == PixelColumns{target == 0 ? 1U : 0U, 8, 8});
    std::rotate(table.columns.begin(), table.columns.end() - 1, table.columns.end());
  }
}

TEST_CASE("a survey and a spectrum with a square number of columns are no pictures") {
  Random random(1);
  for (const std::size_t columns : {64, 100, 256}) {
    CHECK_FALSE(find_pixels(table_of(columns, numbered("q", 1),
                                     [&](double) { return static_cast<double>(random.below(5)); }),
                            columns));
    CHECK_FALSE(find_pixels(table_of(columns, numbered("column ", 1),
                                     [&](double before) { return before + random.uniform(-1, 1); }),
                            columns));
  }
}

TEST_CASE("the images on offer are the test rows, or those that would be") {
  const ImageChoice unsplit = image_choice(fitted_with(R"({"dataset": "digits"})"));
  const Fitted fitted = fitted_with(R"({"dataset": "digits", "testSize": 0.25})");
  const ImageChoice split = image_choice(fitted);
  CHECK(unsplit.need_split);
  CHECK_FALSE(split.need_split);
  CHECK(split.examples.size() == 450);
  CHECK(unsplit.examples == split.examples);
  CHECK_FALSE(
      image_choice(fitted_with(R"({"dataset": "digits", "lock": ["testSize"]})")).are_tests);

  Workspace workspace(fitted.scene);
  const PictureStyle style = style_of(fitted.scene);
  CHECK_FALSE(query_picture(workspace.scene(), style.pixels));
  REQUIRE(workspace.send(image_query_for(fitted, style.pixels, split.examples[7])));
  Picture query = query_picture(workspace.scene(), style.pixels).value();
  const KnownImage known = find_image(fitted, style, query).value();
  CHECK(known.is_test);
  CHECK(known.example == split.examples[7]);
  query[0] = 1;
  CHECK_FALSE(find_image(fitted, style, query));
}

TEST_CASE("differences are signed shares of the ink, where the model looks") {
  Fitted fitted = fitted_with(R"({"dataset": "digits"})");
  fitted.scene.settings.model.feature_weights[2] = 0;
  Picture a(64, 0);
  Picture b(64, 0);
  a[0] = b[1] = a[2] = 8;
  const std::vector<double> differences = pixel_differences(fitted, style_of(fitted.scene), a, b);
  CHECK(std::vector(differences.begin(), differences.begin() + 4) ==
        std::vector<double>{0.5, -0.5, 0, 0});
}

TEST_CASE("the gallery holds one cell's answers, or every wrong one") {
  const Assessment result =
      assess(fitted_with(R"({"dataset": "digits", "testSize": 0.1, "k": 60})"),
             EvaluationMethod::test)
          .finish();
  std::size_t wrong = 0;
  for (std::size_t truth = 0; truth < 10; ++truth) {
    for (std::size_t predicted = 0; predicted < 10; ++predicted) {
      const std::size_t count = result.classes.confusion[truth][predicted];
      CHECK(gallery_of(result, gallery_cell(result, truth, predicted)).answers.size() == count);
      wrong += truth == predicted ? 0 : count;
    }
  }
  REQUIRE(wrong > 0);
  CHECK(gallery_of(result, 0).answers.size() == wrong);
  CHECK(gallery_of(result, 101).answers.size() == wrong);
}

} // namespace
} // namespace knn

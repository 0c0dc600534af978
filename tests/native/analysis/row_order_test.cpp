#include "analysis/row_order.hpp"

#include "analysis/scaled_cells.hpp"
#include "analysis/scenes.hpp"
#include "data/columns.hpp"

#include <algorithm>
#include <numeric>

namespace knn {
namespace {

using Rows = std::vector<std::uint32_t>;

Rows sorted(const Column& column, bool descending) {
  return sort_rows({column, descending}).finish().rows;
}

TEST_CASE("rows sort both ways, with missing cells last and equal ones in the table's order") {
  const Column numbers = number_column("x", std::vector{10.0, missing_cell, 9.0, -1.0, 9.0});
  CHECK(sorted(numbers, false) == Rows{3, 2, 4, 0, 1});
  CHECK(sorted(numbers, true) == Rows{0, 2, 4, 3, 1});
  CHECK(sorted(Column{"empty"}, false).empty());

  TextColumnBuilder texts;
  texts.add_missing();
  for (const char* text : {"pear", "Plum", "apple", "pear"}) {
    texts.add(text);
  }
  const Column fruit = std::move(texts).finish("fruit");
  CHECK(sorted(fruit, false) == Rows{3, 1, 4, 2, 0});
  CHECK(sorted(fruit, true) == Rows{2, 1, 4, 3, 0});

  const RowOrder order{{2, 0, 1}};
  for (std::size_t place = 0; place < 5; ++place) {
    CHECK(order.place_of(order.row_at(place)) == place);
  }
}

TEST_CASE("rows of a long column sort as the library sorts them, with pauses") {
  std::vector<double> cells(20'001);
  for (std::size_t row = 0; row < cells.size(); ++row) {
    cells[row] = static_cast<double>(row * 7919 % 1009);
  }
  Rows expected(cells.size());
  std::iota(expected.begin(), expected.end(), 0U);
  std::ranges::stable_sort(expected, {}, [&](std::uint32_t row) { return cells[row]; });
  auto job = sort_rows({number_column("x", cells)});
  CHECK_FALSE(job.advance());
  CHECK(job.finish().rows == expected);
}

TEST_CASE("rows keep their places when typed in, and follow any other change") {
  Table table{{number_column("x", std::vector{3.0, 1.0, 2.0})}};
  Sorting sorting;
  const auto listed = [&] {
    sorting.follow(table);
    return sort_rows(*sorting.key()).finish().rows;
  };
  sorting.sort_by(table, 0);
  CHECK(listed() == Rows{1, 2, 0});

  table.columns[0].cells.set(1, 9);
  sorting.stay_put(table);
  CHECK(listed() == Rows{1, 2, 0});
  CHECK_FALSE(sorting.direction_of(0));

  sorting.sort_by(table, 0);
  CHECK(listed() == Rows{2, 0, 1});
  sorting.sort_by(table, 0);
  CHECK(listed() == Rows{1, 0, 2});

  table.columns[0].cells.set(1, 1);
  CHECK(listed() == Rows{0, 2, 1});
  CHECK(sorting.direction_of(0) == true);
}

TEST_CASE("rows are scaled as the model scales them, before weights") {
  const auto under = [](const std::string& scaling) {
    return ScaledCells(fitted_with(R"({"data": {"X": [[1, 5], [3, 5], [8, 5], [8, 5]],
      "y": ["a", "b", "a", "b"]}, "featureWeights": [4, 1], "scaling": ")" +
                                   scaling + "\"}"));
  };
  CHECK(under("zscore").value(0, 1) == doctest::Approx(-4 / std::sqrt(9.5)));
  CHECK(under("zscore").value(1, 5) == 0);
  CHECK(under("minmax").value(0, 3) == doctest::Approx(2.0 / 7));
  CHECK(is_missing(under("minmax").value(0, missing_cell)));
  CHECK_FALSE(under("minmax").scales(2));
  CHECK_FALSE(under("none").scales(0));
}

TEST_CASE("rows that are added blank are left out until they are filled in, unless locked") {
  Session session = session_with(R"({"dataset": "moons", "size": 40, "testSize": 0.25})");
  REQUIRE(refusal(session.dispatch(AddRow{})) == "");
  CHECK(examples_of(session).left_out == 1);
  const Column& target = session.scene().data.table.columns[2];
  const std::vector<std::string> texts = {"1", "2", cell_text(target, target.cells[0])};
  for (std::size_t column = 0; column < texts.size(); ++column) {
    REQUIRE(refusal(session.dispatch(SetCell{40, column, texts[column]})) == "");
  }
  CHECK(examples_of(session).train.size() == 31);
  CHECK(refusal(session_with(R"({"lock": ["points"]})").dispatch(AddRow{})) != "");
}

} // namespace
} // namespace knn

#include "data/builtin.hpp"

#include "data/assets.hpp"
#include "data/columns.hpp"
#include "data/generators.hpp"
#include "data/import/dialect.hpp"
#include "data/pictures.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace knn::inline data {
namespace {

/// The assets have a header, no quotes, and no cell missing in their first row.
Table read_asset(std::string_view key) {
  std::vector<std::string_view> lines; // each gives up its cells from the left
  for (auto text = trimmed(asset("data/" + std::string(key) + ".csv")); !text.empty();) {
    lines.push_back(trimmed(take_until(text)));
  }
  Table table;
  while (!lines[0].empty()) {
    const std::string name(take_until(lines[0], ','));
    const bool numeric = parse_number(lines[1].substr(0, lines[1].find(','))).has_value();
    std::vector<double> numbers;
    TextColumnBuilder texts;
    for (std::string_view& line : std::span(lines).subspan(1)) {
      const std::string_view cell = take_until(line, ',');
      if (numeric) {
        numbers.push_back(parse_number(cell).value_or(missing_cell));
      } else if (cell.empty()) {
        texts.add_missing();
      } else {
        texts.add(cell);
      }
    }
    table.columns.push_back(numeric ? number_column(name, numbers) : std::move(texts).finish(name));
  }
  return table;
}

/// The digits are stored as one letter a pixel, "a" for 0, which is less than half the size.
Table with_pixel_columns(const Table& packed) {
  constexpr std::size_t side = 8;
  const Column& letters = packed.columns.front();
  Table table;
  std::vector<double> cells(packed.row_count());
  for (std::size_t pixel = 0; pixel < side * side; ++pixel) {
    letters.cells.for_each([&](std::size_t row, double cell) {
      cells[row] = (*letters.levels)[static_cast<std::size_t>(cell)][pixel] - 'a';
    });
    table.columns.push_back(number_column(pixel_name(pixel / side, pixel % side), cells));
  }
  table.columns.push_back(packed.columns.back());
  return table;
}

Table rows_of(std::string_view key, std::size_t size, double noise, std::uint32_t seed) {
  if (const auto classes = class_source(key, noise)) {
    return classes->draw(size, seed);
  }
  if (const auto curve = curve_source(key, noise)) {
    return curve->draw(size, seed);
  }
  if (key == "fruit") {
    return draw_fruit(size, noise, seed);
  }
  if (key == "yes-no") {
    return draw_yes_no(size, noise, seed);
  }
  return key == "digits" ? with_pixel_columns(read_asset(key)) : read_asset(key);
}

struct Opening {
  std::string_view key;
  std::array<std::size_t, 2> axes{0, 1};
  bool only_the_axes = false;
  bool equal_axes = false;
};

constexpr auto openings = std::to_array<Opening>({
    {.key = "iris", .axes = {2, 3}, .only_the_axes = true, .equal_axes = true},
    {.key = "penguins", .axes = {0, 1}, .only_the_axes = true},
    {.key = "wine", .axes = {12, 6}},
    {.key = "breast-cancer", .axes = {23, 3}},
    {.key = "diabetes", .axes = {2, 3}},
    {.key = "digits", .axes = {36, 42}},
    {.key = "fruit", .axes = {0, 2}},
    {.key = "yes-no", .axes = {1, 7}},
});

/// Links and saved work each ask whether a table is still as it was generated. So the last big one
/// is kept, and since it shares its cells with the scene, comparing the two is quick too.
Table remembered_rows(std::string_view key, std::size_t size, double noise, std::uint32_t seed) {
  constexpr std::size_t least_kept = 10'000;
  using Recipe = std::tuple<std::string, std::size_t, double, std::uint32_t>;
  static std::pair<Recipe, Table> last;
  const Recipe recipe(key, size, noise, seed);
  if (last.first == recipe) {
    return last.second;
  }
  Table table = rows_of(key, size, noise, seed);
  if (table.row_count() >= least_kept) {
    last = {recipe, table};
  }
  return table;
}

} // namespace

Builtin load_builtin(std::string_view key, std::size_t size, double noise, std::uint32_t seed) {
  Builtin made{.table = remembered_rows(key, size, noise, seed)};
  made.target = made.table.columns.size() - 1;
  made.features.resize(made.target);
  std::iota(made.features.begin(), made.features.end(), std::size_t{0});

  const std::span all(openings);
  const auto opening = std::ranges::find(all, key, &Opening::key);
  if (opening == all.end()) {
    made.axes = {made.features.front(), made.features.back()};
    made.equal_axes = made.features.size() == 2;
    return made;
  }
  made.axes = opening->axes;
  made.equal_axes = opening->equal_axes;
  if (opening->only_the_axes) {
    made.features.assign(made.axes.begin(), made.axes.end());
  }
  return made;
}

} // namespace knn::inline data

#include "data/builtin.hpp"

#include "data/assets.hpp"
#include "data/columns.hpp"
#include "data/generators.hpp"
#include "data/import/dialect.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>

namespace knn::inline data {
namespace {

/// A name and then the cells, with no quotes, of which the first is not missing. Without commas
/// they are one letter each, "a" for 0.
Column read_column(std::string_view line) {
  const std::string name(take_until(line, ','));
  std::vector<double> numbers;
  if (line.find(',') == std::string_view::npos) {
    std::ranges::transform(line, std::back_inserter(numbers),
                           [](char letter) { return letter - 'a'; });
    return number_column(name, numbers);
  }
  const bool numeric = parse_number(line.substr(0, line.find(','))).has_value();
  TextColumnBuilder texts;
  for (auto left = 1 + std::ranges::count(line, ','); left > 0; --left) {
    const std::string_view cell = take_until(line, ',');
    if (numeric) {
      numbers.push_back(parse_number(cell).value_or(missing_cell));
    } else if (cell.empty()) {
      texts.add_missing();
    } else {
      texts.add(cell);
    }
  }
  return numeric ? number_column(name, numbers) : std::move(texts).finish(name);
}

/// An asset has a line for each column, since like cells side by side compress better.
Table read_asset(std::string_view key) {
  Table table;
  for (auto text = trimmed(asset("data/" + std::string(key) + ".csv")); !text.empty();) {
    table.columns.push_back(read_column(trimmed(take_until(text))));
  }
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
  return read_asset(key);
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

#include "base/random.hpp"
#include "data/checks/warnings.hpp"
#include "reading.hpp"
#include "text/numbers.hpp"

#include <cmath>
#include <functional>

namespace knn {
namespace {

using doctest::Contains;
using Cell = std::function<double(std::size_t row)>;
constexpr std::size_t rows = 200;

/// From 0 to 1, and the same for the same row and stream.
double noise(std::size_t row, std::size_t stream) {
  return static_cast<double>(scramble(row * 100 + stream) % 10'000) / 10'000;
}

/// Columns "a", "b" and so on; then one of noise; then "t", the target.
ReadNotes warnings(std::vector<Cell> columns, const Cell& target, Task task) {
  Table table;
  ModelColumns use{task, columns.size() + 1, {}};
  columns.emplace_back([](std::size_t row) { return noise(row, 99); });
  columns.push_back(target);
  for (std::size_t at = 0; at < columns.size(); ++at) {
    std::vector<double> cells(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      cells[row] = columns[at](row);
    }
    table.columns.push_back(number_column({at == use.target ? 't' : "abcde"[at]}, cells));
    use.features.push_back(at);
  }
  use.features.pop_back();
  return warnings_of(table, use).finish();
}

std::string remedies(const ReadNotes& notes) {
  std::string labels;
  for (const ReadNote& note : notes) {
    CHECK(note.doubtful);
    labels += note.remedy.label;
  }
  return labels;
}

double first(std::size_t row) { return noise(row, 1); }
double second(std::size_t row) { return noise(row, 2); }
double by_turns(std::size_t row) { return static_cast<double>(row % 2); }

/// What is offered for a column of `usual` values with `code` in every nth row.
std::string for_code(double code, std::size_t nth, const Cell& usual) {
  const auto cell = [&](std::size_t row) { return row % nth == 1 ? code : usual(row); };
  return remedies(
      warnings({cell}, [](std::size_t row) { return noise(row, 7); }, Task::regression));
}

Cell whole(double low, double high) {
  return [=](std::size_t row) { return std::floor(low + (high - low + 1) * first(row)); };
}

TEST_CASE("classes that were cut from a feature are a leak") {
  const auto cut = [](double parts) -> Cell {
    return [=](std::size_t row) { return std::floor(first(row) * parts); };
  };
  const auto one = warnings({second, first}, cut(2), Task::classification);
  REQUIRE(one.size() == 1);
  CHECK(one[0].text == Contains("One threshold on \"b\" gives the target \"t\" away"));
  CHECK(one[0].remedy.columns == std::vector<std::size_t>{1});
  CHECK(warnings({first}, cut(4), Task::classification).at(0).text == Contains("3 thresholds"));
  CHECK(remedies(warnings({whole(1, 4)}, cut(2), Task::classification)) == "Leave out \"a\"");
}

TEST_CASE("classes that overlap, or that are simply far apart, are no leak") {
  const auto apart = [](double distance, std::size_t stream) -> Cell {
    return [=](std::size_t row) { return by_turns(row) * distance + noise(row, stream); };
  };
  CHECK(warnings({apart(0.9, 1)}, by_turns, Task::classification).empty());
  CHECK(warnings({apart(2, 1)}, by_turns, Task::classification).empty());
  CHECK(warnings({apart(1.2, 1), apart(1.3, 2)}, by_turns, Task::classification).empty());
}

TEST_CASE(
    "a number that was worked out from features is a leak, and one that follows them is not") {
  const auto for_target = [](const Cell& target) {
    return remedies(warnings({first, second}, target, Task::regression));
  };
  CHECK(for_target([](std::size_t row) { return -std::log(first(row) + 1); }) == "Leave out \"a\"");
  const std::string both = R"(Leave out "a" and "b")";
  CHECK(for_target([](std::size_t row) { return first(row) + second(row); }) == both);
  CHECK(for_target([](std::size_t row) { return second(row) - first(row); }) == both);
  CHECK(for_target([](std::size_t row) { return first(row) * second(row); }) == both);
  CHECK(for_target([](std::size_t row) { return first(row) + noise(row, 3) / 20; }).empty());
}

TEST_CASE("a code for missing values is pointed out") {
  CHECK(for_code(-999, 200, whole(-20, 40)) == "Treat -999 as missing");
  CHECK(for_code(-200, 9, whole(600, 2000)) == "Treat -200 as missing");
  CHECK(for_code(-1, 9, whole(0, 80)) == "Treat -1 as missing");
  CHECK(for_code(9, 20, whole(1, 5)) == "Treat 9 as missing");
  CHECK(for_code(99.9, 20, first) == "Treat 99.9 as missing");
  CHECK(for_code(365'243, 6, whole(-9000, -10)) == "Treat 365243 as missing");
  CHECK(for_code(0, 30, whole(50, 110)) == "Treat 0 as missing");
}

TEST_CASE("counts, scales, caps and outliers are no codes") {
  CHECK(for_code(0, 3, whole(1, 12)).empty());
  CHECK(for_code(0, 3, whole(2, 12)).empty());
  CHECK(for_code(0, 3, [](std::size_t row) { return std::exp(5 * first(row)); }).empty());
  CHECK(for_code(0, 3, whole(1, 1)).empty());
  CHECK(for_code(-1, 3, whole(0, 1)).empty());
  CHECK(for_code(-1, 200, whole(-1, 12)).empty());
  CHECK(for_code(1, 9, [](std::size_t row) { return first(row) / 8; }).empty());
  CHECK(for_code(9, 9, whole(1, 8)).empty());
  CHECK(for_code(99, 50, whole(18, 90)).empty());
  CHECK(for_code(50, 10, whole(5, 49)).empty());
  CHECK(for_code(5000, 200, whole(5, 49)).empty());
}

TEST_CASE("a skewed column's zeros are codes if they come with another's") {
  const auto pressure = [](std::size_t row) { return row % 8 == 0 ? 0 : whole(50, 110)(row); };
  const auto skewed = [](std::size_t nth) -> Cell {
    return [=](std::size_t row) { return row % nth == 0 ? 0 : 10 * std::exp(4 * second(row)); };
  };
  const auto columns = [&](std::size_t nth) {
    return warnings({pressure, skewed(nth)}, by_turns, Task::classification).at(0).remedy.columns;
  };
  CHECK(columns(4) == std::vector<std::size_t>{0, 1});
  CHECK(columns(5) == std::vector<std::size_t>{0});
}

/// Thirty different rows, and then the first `repeats` of them again.
std::string with_repeats(std::size_t repeats, const std::string& first_name) {
  std::string text = first_name + ",x,z,class\n";
  for (std::size_t row = 0; row < 30 + repeats; ++row) {
    text += (first_name == "name" ? "n" : "") + std::to_string(row + 1) + "," +
            fixed_text(first(row % 30), 4) + "," + fixed_text(second(row % 30), 4) +
            (row % 2 == 0 ? ",a\n" : ",b\n");
  }
  return text;
}

TEST_CASE("repeated rows are counted, whatever their row numbers, and can be dropped") {
  CHECK(read(with_repeats(12, "n")).warnings.at(0).text == Contains("12 rows repeat"));
  const Imported dropped = read(with_repeats(12, "n"), {.drop_repeats = true});
  CHECK(dropped.table == read(with_repeats(0, "n")).table);
  CHECK(dropped.warnings.empty());
  CHECK(dropped.notes.at(0).text == Contains("Dropped 12 rows"));
}

TEST_CASE("a stray repeat, cases with names, and rows that are alike by chance get no warning") {
  CHECK(read(with_repeats(1, "n")).warnings.empty());
  CHECK(read(with_repeats(12, "name")).warnings.empty());
  std::string answers = "x,z,class\n";
  for (std::size_t row = 0; row < rows; ++row) {
    answers += exact_text(whole(1, 5)(row)) + "," + exact_text(std::floor(5 * second(row))) +
               (row % 2 == 0 ? ",a\n" : ",b\n");
  }
  CHECK(read(answers).warnings.empty());
}

TEST_CASE("a code is missing only in the columns that it was given for") {
  CHECK(table_of("x,y\n-9,-9\n2,99\n99,3\n", {.missing = {{0, {-9, 99}}}}) == "x=|2| y=-9|99|3");
}

} // namespace
} // namespace knn

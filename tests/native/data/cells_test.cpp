#include "data/import/spelling.hpp"
#include "data/lookalikes.hpp"
#include "data/statistics.hpp"
#include "reading.hpp"

namespace knn {
namespace {

using doctest::Contains;

/// The first column of a tab-separated file with these cells.
std::string file_with(std::initializer_list<std::string_view> cells) {
  std::string text = "x\tk\n";
  for (const auto cell : cells) {
    text += std::string(cell) + "\t0\n";
  }
  return text;
}

std::string column_of(std::initializer_list<std::string_view> cells, ReadOptions options = {}) {
  options.header_row = 1;
  return shown({{read(file_with(cells), options).table.columns[0]}});
}

TEST_CASE("numbers are read however they are formatted") {
  CHECK(column_of({".28", "3504.", "+1e3", "−2", "１２"}) == "x=0.28|3504|1000|-2|12");
  CHECK(column_of({"1,234.5", "2,000", "1,23,456"}) == "x=1234.5|2000|123456");
  CHECK(column_of({"1.234,5", "2.000", "0,125"}) == "x=1234.5|2000|0.125");
  CHECK(column_of({"1 234", "2\u202F000,5", "3'000"}) == "x=1234|2000.5|3000");
  CHECK(column_of({"(12)", "3.5-"}) == "x=-12|-3.5");
  CHECK(column_of({"12 kg", "3kg"}) == "x=12|3");
  CHECK(column_of({"$1,200.50", "-$3"}) == "x=1200.5|-3");
}

TEST_CASE("what only looks like a number stays text") {
  CHECK(column_of({"1st", "2nd", "3rd"}) == "x:1st|2nd|3rd");
  CHECK(column_of({"01.02.2024", "2024-02-01", "10:30"}) == "x:01.02.2024|2024-02-01|10:30");
  CHECK(column_of({"0", "1", "2", "3+", "3+"}) == "x:0|1|2|3+|3+");
}

TEST_CASE("a number that reads two ways follows its column, then its file, or else is named") {
  CHECK(column_of({"1,234", "2,5"}) == "x=1.234|2.5");
  CHECK(table_of("x;y\n1,234;0.5\n") == "x=1234 y=0.5");
  CHECK(table_of("x;y\n1.234;0,5\n") == "x=1234 y=0.5");
  CHECK(doubts_of("x;y\n1.234;0,5\n") == Contains("\"1.234\" is read as 1234"));
  CHECK(doubts_of("x;y\n1,234;5\n") == Contains("\"1,234\" is read as 1.234"));
  CHECK(table_of("x;y\n1,234;5\n", {.decimal = '.'}) == "x=1234 y=5");
  CHECK(doubts_of("x;y\n1,234;5\n", {.decimal = '.'}).empty());
  CHECK(doubts_of("x,y\n1.234,5\n").empty());
}

TEST_CASE("the usual spellings of a missing cell are missing") {
  CHECK(column_of({"1", "", "NA", "n/a", "?", "NaN", "null", "#DIV/0!", "-", "None", "."}) ==
        "x=1||||||||||");
  CHECK(column_of({"a", "NA", "?", "None", "-", "Na"}) == "x:a|||None|-|Na");
}

TEST_CASE("stray words and numbers past the limit are missing, and named") {
  const std::string stray = file_with({"1", "2", "oops", "4"});
  CHECK(table_of(stray) == Contains("x=1|2||4"));
  CHECK(doubts_of(stray) == Contains("\"oops\" in row 4"));
  CHECK(table_of(stray, {.kinds = {{0, ColumnKind::text}}}) == Contains("x:1|2|oops|4"));
  CHECK(column_of({"1", "a", "b"}, {.kinds = {{0, ColumnKind::number}}}) == "x=1||");
  const std::string huge = file_with({"1", "1e308", "-inf", "Infinity", "1e999", "1e60"});
  CHECK(table_of(huge) == Contains("x=1|||||1e+60"));
  CHECK(doubts_of(huge) == Contains("±1e+60: \"1e308\" in row 3 and 3 more cells"));
  CHECK(doubts_of(file_with({"1", "12345678901234567891"})) == Contains("Rounded"));
}

TEST_CASE("guarded text cannot start a formula, and comes back unchanged") {
  for (const std::string text : {"=1+1", "+a", "-b", "@c", "'=d", "''=e", "NA", "1.50", "\t=f"}) {
    CHECK(guarded(text) == "'" + text);
    CHECK(unguarded(guarded(text)) == text);
  }
  for (const std::string text : {"apple", "'tis", "'", "7", "007"}) {
    CHECK(guarded(text) == text);
    CHECK(unguarded(text) == text);
  }
}

TEST_CASE("codes stay as they are written") {
  CHECK(column_of({"0041", "0042", "103A", "0044"}) == "x:0041|0042|103A|0044");
  CHECK(column_of({"10001", "00501", "60601"}) == "x:10001|00501|60601");
  CHECK(column_of({"'007", "'012"}) == "x:007|012");
  CHECK(column_of({"01", "02"}, {.kinds = {{0, ColumnKind::number}}}) == "x=1|2");
  CHECK(doubts_of(file_with({"07", "11", "12"})) == Contains("\"07\" keeps its zeros"));
  CHECK(table_of("id,x\n101,1\n102,2\n103A,3\n104,4\n") == "id:101|102|103A|104 x=1|2|3|4");
  CHECK(table_of("id,x\n12345678901234567891,1\n") == "id:12345678901234567891 x=1");
}

TEST_CASE("a zero in front does not make a measurement a code") {
  CHECK(column_of({"007", "012.5", "103"}) == "x=7|12.5|103");
  CHECK(column_of({"05", "-03", "0"}) == "x=5|-3|0");
  CHECK(column_of({"1", "2", "3", "4", "05", "6", "7", "8", "9", "10", "11"}).starts_with("x="));
}

TEST_CASE("NA can be kept as a class, and is in doubt only among other abbreviations") {
  CHECK(column_of({"EU", "NA", ""}, {.keep_words = {0}}) == "x:EU|NA|");
  CHECK(doubts_of(file_with({"EU", "NA", "SA"})) == Contains("\"NA\" in row 3"));
  CHECK(doubts_of(file_with({"male", "NA", "female"})).empty());
  CHECK(doubts_of(file_with({"M", "NA", "F"})).empty());
}

TEST_CASE("lookalike labels merge into their commonest spelling") {
  const Column column =
      read(file_with({"Red Oak", "red  oak", "red  oak", "ÉTÉ.", "été", "été", "ЁЖ", "ёж", "ete"}))
          .table.columns[0];
  CHECK(shown({{with_lookalikes_merged(column)}}) ==
        "x:red  oak|red  oak|red  oak|été|été|été|ЁЖ|ЁЖ|ete");
  CHECK(folded("Ａｂ") == "ab");
  CHECK(folded("日本") != folded("日木"));
}

TEST_CASE("statistics are those of pandas' describe") {
  const auto all = table_statistics(read("x,k,e\n7,a,\n1,b,\n,a,\n2,b,5\n4,a,\n").table).finish();
  REQUIRE(all.size() == 2);
  CHECK(all[0].count == 4);
  CHECK(all[0].mean == 3.5);
  CHECK(all[0].deviation == doctest::Approx(2.645751));
  CHECK(all[0].quartiles == std::array{1.0, 1.75, 3.0, 4.75, 7.0});
  CHECK(is_missing(all[1].deviation));
}

} // namespace
} // namespace knn

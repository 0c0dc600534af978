#include "base/random.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <utility>

namespace knn {
namespace {

TEST_CASE("numbers are written for reading and for reading back") {
  CHECK(exact_text(0.1) == "0.1");
  CHECK(exact_text(1700000003) == "1700000003");
  CHECK(rounded_text(0.292893) == "0.293");
  CHECK(rounded_text(1700000003.4) == "1700000003");
  CHECK(fixed_text(-0.0001, 2) == "0.00");
  CHECK(counted(500000, "row") == "500,000 rows");
  CHECK(parse_number("+.28") == 0.28);
  for (const char* text : {"", "nan", "inf", "1e999", "1,5", "1 "}) {
    CHECK_FALSE(parse_number(text));
  }
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const double value = random.normal() * std::pow(10.0, random.uniform(-300, 300));
    CHECK(parse_number(exact_text(value)) == value);
  }
}

TEST_CASE("numbers are read as people type them") {
  const std::pair<std::string, double> cases[] = {
      {"0.5", 0.5},        {"0,5", 0.5},           {",5", 0.5},         {" 2 ", 2},
      {"20%", 0.2},        {"20 %", 0.2},          {"0,7%", 0.007},     {"1e1%", 0.1},
      {"1,000", 1000},     {"0,125", 0.125},       {"1.000", 1},        {"1,25", 1.25},
      {"1,2345", 1.2345},  {"1234,567", 1234.567}, {"1,234.5", 1234.5}, {"1.234,5", 1234.5},
      {"1 234,5", 1234.5}, {"1\u202F000", 1000},   {"1,000,000", 1e6},  {"1.000.000", 1e6},
      {"−3", -3},          {"- 1,000", -1000},     {"-0,125", -0.125},  {"+4", 4},
      {"1,5e3", 1500}};
  for (const auto& [text, value] : cases) {
    CAPTURE(text);
    CHECK(parse_typed_number(text) == value);
  }
  CHECK(parse_typed_number("20 %", true) == 20);
  for (const std::string text : {"", " ", "%", "-", "five", "1 2", "1,2,3", "1,000,5", "1.2.3",
                                 "1,00.5", "--1", "5%%", "inf", "nan", "1e999", "12 kg"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_typed_number(text));
  }
}

} // namespace
} // namespace knn

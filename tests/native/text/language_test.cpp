#include "text/line_breaks.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/translations.hpp"

#include <doctest/doctest.h>

namespace knn {
namespace {

using namespace std::string_literals;

/// Until it ends, numbers are written with these marks.
struct Writing {
  Writing(std::string decimal, std::string group) {
    use_number_marks({std::move(decimal), std::move(group)});
  }
  Writing(const Writing&) = delete;
  Writing& operator=(const Writing&) = delete;
  ~Writing() { use_translations({}); }
};

TEST_CASE("numbers for people follow the language, and exact ones do not") {
  const Writing german(",", ".");
  CHECK(fixed_text(-0.88, 3) == "-0,880");
  CHECK(rounded_text(0.29312) == "0,293");
  CHECK(count_text(1'234'567) == "1.234.567");
  CHECK(local_text(1.5e-9) == "1,5e-09");
  CHECK(with_local_marks("0.5,2,10") == "0,5; 2; 10");
  CHECK(exact_text(0.5) == "0.5");
  CHECK(parse_typed_number("1.000") == 1);
  const InEnglish english;
  CHECK(fixed_text(0.88, 3) == "0.880");
  CHECK(count_text(1000) == "1,000");
  CHECK(with_local_marks("0.5,2") == "0.5,2");
}

TEST_CASE("a typed number is read as the language writes it") {
  CHECK(parse_local_number("1,000") == 1000);
  CHECK(number_to_keep("1,000") == "1,000");
  SUBCASE("German") {
    const Writing german(",", ".");
    CHECK(parse_local_number("1,000") == 1);
    CHECK(parse_local_number("1.000") == 1000);
    CHECK(parse_local_number("-1.234.567,5") == -1'234'567.5);
    CHECK(parse_local_number("0.125") == 0.125);
    CHECK(parse_local_number("2.5") == 2.5);
    CHECK(parse_local_number("12,5 %") == 0.125);
    CHECK_FALSE(parse_local_number("1,2,3"));
    CHECK(number_to_keep("3,142") == "3.142");
    CHECK(number_to_edit("3.142") == "3,142");
    CHECK(number_to_edit("1,000") == "1000");
    CHECK(number_to_keep("12,500 %") == "12.5%");
    CHECK(number_to_keep("{testScore k=1.5}") == "{testScore k=1.5}");
  }
  SUBCASE("French") {
    const Writing french(",", "\u202F");
    CHECK(parse_local_number("1,250") == 1.25);
    CHECK(parse_local_number("1.250") == 1.25);
    CHECK(parse_local_number(count_text(12'000) + ",5") == 12'000.5);
  }
}

TEST_CASE("compiled translations choose a plural form and move the slots") {
  const Writing restored(".", ",");
  std::string forms(200, '2');
  forms[1] = forms[121] = '0';
  forms[2] = '1';
  // The hashes of "\4{a} and {b}" and "\4One in {file}".
  use_translations({{",", "."},
                    "\x67\x10\x7F\x96\x7E\x13\x52\xEF"s,
                    "\x11 und \x10\0\x11 a \x10\1\x11 b \x10\1\x10: \x11\0"s,
                    forms});
  const auto rows = [](std::size_t n) {
    return tr_count("One in {file}", "{count} in {file}", n, "f");
  };
  CHECK(tr("{a} and {b}", "x", 1000) == "1.000 und x");
  CHECK(rows(1) == "1 a f");
  CHECK(rows(2) == "2 b f");
  CHECK(rows(5) == "f: 5");
  CHECK(rows(3021) == "3.021 a f");
  CHECK(tr("Not in it.") == "Not in it.");
  CHECK(tr_in("other", "{a} and {b}", "x", "y") == "x and y");
  const InEnglish english;
  CHECK(rows(3021) == "3,021 in f");
}

TEST_CASE("a line ends at a space, or between Chinese characters") {
  const auto line = [](std::string_view text, std::size_t most) {
    return std::string(text.substr(0, last_line_break(text, most)));
  };
  CHECK(line("one two three", 9) == "one two");
  CHECK(line("about 20 % of", 9) == "about");
  CHECK(line("unbroken", 4).empty());
  CHECK(line("k 个最近邻居", 11) == "k 个最近");
  CHECK(line("最近邻，投票", 9) == "最近");
  CHECK(line("邻居（五个）", 9) == "邻居");
  CHECK(line("得分0.875分", 9) == "得分");
}

} // namespace
} // namespace knn

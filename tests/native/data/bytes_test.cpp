// Small whole numbers are stored as bytes, and the quick ways of reading numbers change no value.
#include "base/random.hpp"
#include "data/import/lines.hpp"
#include "data/import/short_number.hpp"
#include "data/import/written_number.hpp"
#include "data/reading.hpp"
#include "text/numbers.hpp"

#include <bit>

namespace knn {
namespace {

bool same_bits(double a, double b) {
  return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

TEST_CASE("a vector of bytes takes any value, and its size does not depend on its edits") {
  Random random(4);
  const std::vector<double> odd{-0.0, -1, 0.5, 256, missing_cell};
  std::vector<double> plain(5000, 255);
  SharedVector<double> shared(plain);
  CHECK(shared.stored_bytes() == 5000);
  for (std::size_t round = 0; round < 60; ++round) {
    const std::size_t at = random.below(plain.size());
    const SharedVector<double> before = shared;
    shared.set(at, odd[round % odd.size()]);
    CHECK(same_bits(shared[at], odd[round % odd.size()]));
    CHECK(!shared.all_bytes());
    CHECK(same_bits(before[at], plain[at]));
    if (round % 20 == 19) {
      plain[at] = shared[at];
    } else if (round % 2 == 0) {
      shared.set(at, plain[at] = 7);
    } else {
      shared.erase(std::vector{at});
      plain.erase(plain.begin() + static_cast<std::ptrdiff_t>(at));
      shared.append_shared(SharedVector<double>(std::vector<double>(3, 1)));
      plain.insert(plain.end(), 3, 1);
    }
    CHECK(shared.all_bytes() == (round < 19));
    CHECK(std::ranges::equal(shared.to_vector(), plain, same_bits));
    CHECK(shared.stored_bytes() == SharedVector<double>(plain).stored_bytes());
  }
}

TEST_CASE("a short decimal is read as the general parser reads it") {
  Random random(5);
  std::size_t taken = 0;
  for (int round = 0; round < 20'000; ++round) {
    constexpr std::string_view letters = "0123456789012345678901234567890123456789..,,-e:/ \xFF";
    std::string text = random.below(2) == 0 ? "-" : "";
    for (std::size_t left = 1 + random.below(17); left > 0; --left) {
      text += letters[random.below(letters.size())];
    }
    const std::string line = text + (round % 2 == 0 ? ",5" : ";.") + std::string(16, '1');
    const std::string_view cell = std::string_view(line).substr(0, text.size());
    const WrittenNumber general = written_number(text);
    if (const ShortDecimal quick = short_decimal_in(cell); quick.whole_digits > 0) {
      ++taken;
      REQUIRE_MESSAGE(
          same_bits(quick.value, quick.mark == ',' ? general.with_comma : general.with_point),
          text);
    }
    REQUIRE_MESSAGE((byte_in(cell) > 255 || exact_text(byte_in(cell)) == text), text);
  }
  CHECK(taken > 4000);
}

TEST_CASE("the shortcuts change no value and no note") {
  Random random(7);
  const std::vector<std::string> cells{"1.234",    "-1,234", "12,345", "0,123", "1.5",
                                       "2,5",      "007",    "0",      "-05",   "300",
                                       "1234.567", "NA",     "1.000"};
  for (int round = 0; round < 200; ++round) {
    const auto order = random.permutation(cells.size());
    std::string plain = "a;b\n";
    std::string spaced = plain; // a space sends a cell the general way
    for (int row = 0; row < (round % 10 == 0 ? 300 : 12); ++row) {
      const std::string& cell = cells[order[random.below(1 + round % 4)]];
      plain += cell + ";x\n";
      spaced += cell + " ;x\n";
    }
    CHECK(table_of(plain) == table_of(spaced));
    CHECK(doubts_of(plain) == doubts_of(spaced));
  }
  CHECK(table_of("a;b\n1,5;1,5\n1,234;1.234\n-7,001;2.001\n") ==
        "a=1.5|1.234|-7.001 b=1.5|1234|2001");
}

TEST_CASE("every kind of line end becomes a line feed") {
  std::string text = "a\r\nb\rc\n\r\r\nd\r";
  CHECK(with_plain_line_ends(text) == "a\nb\nc\n\n\nd\n");
}

TEST_CASE("a cell that only looks like a byte is read as what it is") {
  for (const std::string cell :
       {"256", "999", "1000", "-1", "-0", "1.5", ".5", "1e2", "+7", " 7", "7 ", "07", "00"}) {
    const Table table = read("a,b\n" + repeated("0,255\n9,10\n", 200) + cell + ",99\n").table;
    CHECK_MESSAGE(same_bits(table.columns[0].cells[400], std::stod(cell)), cell);
    CHECK(table.columns[1].cells.all_bytes());
    CHECK(table.columns[1].cells[400] == 99);
  }
  for (const std::string cell : {"", "?", "1:", "/", ":", "é"}) {
    CHECK_MESSAGE(
        is_missing(
            read("a,b\n" + repeated("0,1\n", 40) + cell + ",1\n").table.columns[0].cells[40]),
        cell);
  }
}

TEST_CASE("a column of bytes has the profile of the same values as doubles") {
  Random random(6);
  for (const std::size_t period : {2, 7, 100, 101, 256}) {
    for (const bool in_turn : {false, true}) {
      std::vector<double> cells;
      while (cells.size() < 2001) {
        cells.push_back(
            static_cast<double>(in_turn ? cells.size() % period : random.below(period)));
      }
      const ColumnProfile quick = profile_of(number_column("a", cells), {});
      std::ranges::replace(cells, 0.0, -0.0); // which no byte holds
      const ColumnProfile general = profile_of(number_column("a", cells), {});
      const auto figures = [](const ColumnProfile& it) {
        return std::tie(it.filled, it.distinct, it.commonest, it.lowest, it.highest,
                        it.whole_numbers, it.identifies, it.restarts);
      };
      CHECK((figures(quick) == figures(general)));
    }
  }
}

} // namespace
} // namespace knn

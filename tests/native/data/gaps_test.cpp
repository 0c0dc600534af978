#include "reading.hpp"

#include <array>

namespace knn {
namespace {

std::size_t rows_of(const std::string& text) { return read(text).table.row_count(); }

const std::string names = "name,x,y,z,kind\n";
const std::string rows = "Ann,1,2.5,3,fig\nBo Li,4,5.5,6,pear\nCy,7,8.5,9,fig\nDee,2,1.5,4,pear\n";

TEST_CASE("a first or last row with gaps is data, whichever cells it has") {
  const std::array<std::string, 5> cells{"Zoe", "5", "6.5", "7", "plum"};
  for (const std::string gap : {"", "NA", "?"}) {
    for (unsigned kept = 1; kept < 32; ++kept) {
      std::string row;
      for (unsigned at = 0; at < cells.size(); ++at) {
        row += ((kept >> at & 1U) != 0 ? cells[at] : gap) + (at < 4 ? "," : "\n");
      }
      CAPTURE(row);
      CHECK(rows_of(std::string(names).append(row).append(rows)) == 5);
      CHECK(rows_of(std::string(names).append(rows).append(row)) == 5);
      CHECK(rows_of(row + rows) == 5);
      CHECK(rows_of(rows + row) == 5);
    }
  }
}

TEST_CASE("titles and footnotes are still skipped") {
  for (const std::string line : {"Source: us,,,,\n", "Measured by the class of 2020,,,,\n",
                                 "* rough,,,,\n", ",estimates,,,\n", "End\n"}) {
    CAPTURE(line);
    CHECK(rows_of(std::string(names).append(rows).append(line)) == 4);
    CHECK(rows_of(line + rows) == 4);
  }
  CHECK(rows_of(names + rows + "\nZoe,,,,\n") == 4);
  CHECK(rows_of(names + rows + "Total,,,,\n") == 4);
}

} // namespace
} // namespace knn

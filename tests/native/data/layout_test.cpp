#include "data/import/file_kind.hpp"
#include "reading.hpp"

namespace knn {
namespace {

using doctest::Contains;
const std::string clean = "x=1.5|2|3.25 y=10|20|-30 kind:a b|c|a b";

TEST_CASE("a file as people save it gives the same table as a clean one") {
  for (const std::string text : {
           "x,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n",
           "x,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b",
           "x;y;kind\n1,5;10;a b\n2;20;c\n3,25;-30;a b\n",
           "x\ty\tkind\n1,5\t10\ta b\n2\t20\tc\n3,25\t-30\ta b\n",
           "sep=;\nx;y;kind\n1.5;10;a b\n2;20;c\n3.25;-30;a b\n",
           "x , y , kind\n 1.5 , 10\u00A0, a b \n2, 20, c\n3.25, -30, a b\n",
           "\n\nx,y,kind\n\n1.5,10,a b\n,,\n  \n2,20,c\n3.25,-30,a b\n,,\n\n",
           "x,y,kind,,\n1.5,10,a b,,\n2,20,c,,\n3.25,-30,a b,,\n",
           "x,y,kind\n1.5,10,a b,\n2,20,c,\n3.25,-30,a b,\n",
           ",x,y,kind\n,1.5,10,a b\n,2,20,c\n,3.25,-30,a b\n",
           "My results, 2024\n\nx,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n",
           "Results,,\nx,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n",
           "Exported,today\nRows,3\n\nx,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n",
           "size,size,label\nx,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n",
           "x,y,kind\n-,-,\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n",
           "x,y,kind\n(cm),(g),\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n",
           "x,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\nTotal,0,\n",
           "x,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n\nSource: us,,\n",
           "```csv\nx,y,kind\n1.5,10,a b\n2,20,c\n3.25,-30,a b\n```\n",
           "# x,y,kind\n1.5,10,a b\n# day two\n2,20,c\n3.25,-30,a b\n",
           "x,y,kind\n1.5,10,a b\n2,20,c\nx,y,kind\n3.25,-30,a b\n",
           "| x | y | kind |\n|---|---|---|\n| 1.5 | 10 | a b |\n| 2 | 20 | c |\n|3.25|-30|a b|\n",
           "x\ty\tkind\n1.5\t\t10\ta b\n2\t20\tc\n3.25\t-30\ta b\n",
           "x\ty\tkind\nc\tc\td\n\t\tclass\n1.5\t10\ta b\n2\t20\tc\n3.25\t-30\ta b\n",
           "x\ty\tkind\nc\tc\td\n\t\t\n1.5\t10\ta b\n2\t20\tc\n3.25\t-30\ta b\n",
           ("% it's ours\n@RELATION r\n@attribute x real\n@ATTRIBUTE 'y' numeric\n"
            "@attribute kind{a,c}\n@data\n1.5,10,a b\n%, ,\n2,20,c\n3.25,-30,a b\n%\n"),
       }) {
    CAPTURE(text);
    CHECK(table_of(text) == clean);
  }
}

TEST_CASE("columns with no header are numbered, and no row is lost") {
  CHECK(table_of("1,2,a\n3,4,b\n") == "column 1=1|3 column 2=2|4 column 3:a|b");
  CHECK(table_of("ant,1,0\nbee,0,1\n") == "column 1:ant|bee column 2=1|0 column 3=0|1");
  CHECK(table_of("  18.0   8  .5\ta\n15.   10  ?\tb\n") ==
        "column 1=18|15 column 2=8|10 column 3=0.5| column 4:a|b");
  CHECK(table_of("?,?,a\n1,2,b\n3,4,a\n") == "column 1=|1|3 column 2=|2|4 column 3:a|b|a");
  CHECK(read("poor,1\ngood,2\naverage,3\n").table.row_count() == 3);
  CHECK(read("y,n,a\n" + repeated("y,n,a\nn,y,b\n", 4)).table.row_count() == 9);
}

TEST_CASE("a header of words above words, or of numbers above numbers, is found") {
  CHECK(read("wet,cold,play\n" + repeated("y,n,a\nn,y,b\n", 4)).header_row == 1);
  CHECK(read("0,1,2\n1.5,2.5,3.5\n4.5,5.5,6.5\n").header_row == 1);
  const std::string years = "2019,2020,kind\n" + repeated("4,3,a\n2,7,b\n", 4);
  CHECK(read(years).header_row == 1);
  CHECK(doubts_of(years) == Contains("could be data"));
}

TEST_CASE("the user has the last word on the header") {
  CHECK(table_of("1,2\n3,4\n", {.header_row = 1}) == "1=3 2=4");
  CHECK(table_of("a,b\nc,d\n", {.header_row = 0}) == "column 1:a|c column 2:b|d");
  CHECK_FALSE(read_whole_text("a,b\n\n1,2\n", {.header_row = 2}));
}

TEST_CASE("names are made unique, and R's row names get a column") {
  CHECK(table_of("x,x,\n1,2,3\n") == "x=1 x (2)=2 column 3=3");
  CHECK(table_of("x y\nr1 5 6\nr2 7 8\n") == "column 1:r1|r2 x=5|7 y=6|8");
  CHECK(table_of("# x y\n5 6\n7 8\n") == "x=5|7 y=6|8");
  CHECK(table_of("body mass\n1,5\n2,5\n") == "body mass=1.5|2.5");
}

TEST_CASE("a row with too few cells is named, and one with too many is refused") {
  CHECK(table_of("x,y,z\n1,2,3\n4,5\n6,7,8\n") == "x=1|4|6 y=2|5|7 z=3||8");
  CHECK(doubts_of("x,y,z\n1,2,3\n4,5\n6,7,8\n") == Contains("Too few cells in row 3"));
  CHECK(refusal_of("x,y\n1,2\n3,4,5\n6,7\n") == Contains("2 columns, but row 3 has 3 cells"));
  CHECK(refusal_of("x,y,k\n1,5,2,5,a\n3,5,4,5,b\n") == Contains("3 columns, but row 2 has 5"));
}

TEST_CASE("what holds no table is refused by name") {
  CHECK(refusal_of("\n ,\n") == Contains("no rows"));
  CHECK(refusal_of("x,y\n") == Contains("no rows"));
  CHECK(refusal_of(repeated(std::string_view("a\0", 2), 50)) == Contains("does not hold text"));
  CHECK(refusal_of("@relation r\n@attribute x real\n") == Contains("@data"));
  CHECK(refusal_of("@relation r\n@attribute x real\n@data\n{1 1}\n") == Contains("sparse"));
  CHECK(file_kind("\x89PNG\r\n", 100).error().message == Contains("a picture"));
  CHECK(file_kind("", 0).error().message == Contains("empty"));
  CHECK(file_kind("x,y", 200'000'001).error().message == Contains("limit is 200 MB"));
  CHECK(*file_kind("x,y", 200'000'000) == FileKind::text);
  CHECK(*file_kind(" {\n \"version\"", 20) == FileKind::json);
  CHECK(*file_kind("[cm],[g]", 20) == FileKind::text);
}

TEST_CASE("limits hold exactly") {
  CHECK(check_table_size(500'000, 160));
  CHECK(check_table_size(80'000, 1'000));
  CHECK(check_table_size(500'001, 2).error().message == Contains("500,000 rows"));
  CHECK(check_table_size(80'001, 1'000).error().message == Contains("80 MB"));
  CHECK(read(repeated(repeated("1,", 4096) + "\n", 2)).table.columns.size() == 4096);
  CHECK(refusal_of(repeated(repeated("1,", 4097) + "\n", 2)) == Contains("4,096 columns"));
}

} // namespace
} // namespace knn

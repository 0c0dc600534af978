#include "data/import/file_kind.hpp"
#include "data/reading.hpp"

#include <string>

namespace knn {
namespace {

using doctest::Contains;

const std::string arff = "@relation r\n@attribute x numeric\n@attribute k {a,'b c',NA}\n@data\n";

TEST_CASE("quotes protect separators, line breaks and quotes") {
  CHECK(table_of("x,k\n1,\"a,b\"\n2, \"c\"\"d\" \n\"3\",\"e\nf\"\n4,5\" nail\n5,\"\"\n") ==
        "x=1|2|3|4|5 k:a,b|c\"d|e\nf|5\" nail|");
  CHECK(table_of("x y k\n 1 \"\"\t\"a b\" \n2  3 c\n4 5 c\n") == "x=1|2|4 y=|3|5 k:a b|c|c");
  CHECK(table_of("x\ty\tk\n1\t\t\"a\"\n2\t3\t\"b\"\n") == "x=1|2 y=|3 k:a|b");
  CHECK(refusal_of("x,k\n1,\"a\nb\"\n2,\"c\n") == Contains("row 3 opens with a quote"));
  CHECK(refusal_of("x,k\n1,\"a\" b\n") == Contains("row 2 opens with a quote"));
}

TEST_CASE("a quoted cell may span the pieces of a file") {
  TextReader reader(Dialect{.separator = ','});
  for (const char* piece : {"x,k\n1,\"a\n", "\"\"b\n", "c\"\n2,d\n"}) {
    REQUIRE(static_cast<bool>(reader.add(piece)));
  }
  CHECK(shown(TextReader::read(std::move(reader), {}).finish()->table) == "x=1|2 k:a\n\"b\nc|d");
}

TEST_CASE("ARFF rows are read as Weka reads them") {
  for (const char* rows : {
           "0,a\n2,'b c'\n?,NA\n",
           "0, a % it's so\n2,\"b c\"% too\n%\n?,'NA'\n",
           "0 a\n2\t'b\\ c'\n? NA\n",
           "0,a,{2}\n2,b c\n?,NA, {0.5}\n",
           "{}\n{0 2, 1 'b c'}, {3}\n{ 0 ?,1 NA } % so\n",
       }) {
    CAPTURE(rows);
    CHECK(table_of(arff + rows) == "x=0|2| k:a|b c|NA");
  }
  CHECK(doubts_of(arff + "1,a,{2}\n") == Contains("weights"));
  CHECK(refusal_of(arff + "1,a\n2,'b\n") == Contains("row 6 opens with a quote"));
  CHECK(refusal_of(arff + "{0 1\n") == Contains("Row 5 is not a sparse row"));
  CHECK(refusal_of("@relation r\n@attribute bag relational\n@data\n") == Contains("relational"));
}

TEST_CASE("libsvm has its label first, and 0 for what is absent") {
  CHECK(table_of("# ours\n-1\n+1 1:0.5 # so\n\n-1\tqid:3\t2:1e2\n") ==
        "label=-1|1|-1 feature 1=0|0.5|0 feature 2=0|0|100");
  CHECK(table_of("1 1:2\n2 0:3\n") == "label=1|2 feature 0=0|3 feature 1=2|0");
  CHECK(read("1 1:2\n2 2:3\n").suggestion.target == 0);
  CHECK(refusal_of("1 1:2\n1,2 1:3\n") == Contains("row 2"));
  CHECK(refusal_of("1 1:2\n1 4000000000:3\n") == Contains("4,096 columns"));
  CHECK(table_of("1 09:05\n2 10:30\n") == Contains("09:05"));
}

TEST_CASE("Orange's headers declare kinds and roles") {
  CHECK(table_of("x\tk\nc\td\n\tclass\n1\t1\n2\t2\n") == "x=1|2 k:1|2");
  CHECK(table_of("x\tk\na b\tp q\n\t\na\tp\nb\tq\n") == "x:a|b k:p|q");
  CHECK(table_of("name,town\nJo Ann,New York\nAl,Rome\nEd,Rome\n") == Contains("Jo Ann"));
  CHECK(table_of("cD#k,x\n1,1\n2,2\n") == "k:1|2 x=1|2");
  CHECK(table_of("C# skill,C#\n1,1\n2,2\n") == "C# skill=1|2 C#=1|2");
}

TEST_CASE("Orange's headers count below a title or an empty line") {
  for (const std::string above : {"\n", "Survey of 2019\n", "Survey\t\n\t\n", "# by hand\n\n"}) {
    CAPTURE(above);
    CHECK(table_of(above + "x\tk\nc\td\n\tclass\n1\t1\n2\t2\n3\t1\n") == "x=1|2|3 k:1|2|1");
    CHECK(table_of(above + "x\tk\nc\td\n\t\n1\t1\n2\t2\n3\t1\n") == "x=1|2|3 k:1|2|1");
    CHECK(table_of(above + "cD#k\tx\n1\t1\n2\t2\n1\t3\n") == "k:1|2|1 x=1|2|3");
  }
}

TEST_CASE("JSON records are told from one object, which may be a scene") {
  CHECK(*file_kind("[\n {\"x\": 1}", 99) == FileKind::records);
  CHECK(*file_kind("{\"x\": 1}\r\n{\"x\": 2}", 99) == FileKind::records);
  CHECK(*file_kind("{\"version\": 1, \"data\": {}}\n", 99) == FileKind::json);
}

} // namespace
} // namespace knn

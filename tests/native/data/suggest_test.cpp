#include "base/random.hpp"
#include "reading.hpp"
#include "text/numbers.hpp"

namespace knn {
namespace {

/// Sixty rows, with a column for each letter of `recipe`.
std::string file_of(std::string header, std::string_view recipe) {
  Random random(0);
  std::string text = std::move(header);
  for (std::size_t row = 0; row < 60; ++row) {
    const std::size_t kind = row % 3;
    const double measure = 3 * static_cast<double>(kind) + random.uniform();
    const std::map<char, std::string> cells = {
        {'r', std::to_string(row + 1)},                               // row number
        {'s', std::to_string(1'000'000 + random.below(900'000))},     // serial
        {'n', "name " + std::to_string(row)},                         // name
        {'c', std::to_string(kind + 1)},                              // class code
        {'t', std::string(1, "abc"[kind])},                           // class text
        {'u', std::string(1, "abc"[kind]) + std::to_string(row % 2)}, // subtype
        {'o', random.uniform() < 0.5 ? "yes" : "no"},                 // other text
        {'b', std::to_string(random.below(2))},                       // bit
        {'m', fixed_text(measure, 4)},                                // measurement
        {'k', fixed_text(measure * 2.54, 4)},                         // that in other units
        {'x', fixed_text(random.normal(), 2)},                        // noise
        {'1', "1"},
        {'w', "street " + std::to_string(row / 3)},                  // many texts
        {'g', row % 2 == 0 ? "Male" : "Female"},                     // sex
        {'p', row == 7 ? "254" : "0"},                               // pixel at the edge
        {'f', row == 7 ? "1" : "0"},                                 // rare flag
        {'d', std::to_string(10'000 + row * 7919 % 80'000)},         // distance
        {'q', std::to_string(row % 20 + 1)},                         // count within a group
        {'G', "group " + std::to_string(row / 20)},                  // that group
        {'T', row % 4 == 0 ? "F" : "T"},                             // flag
        {'S', row % 4 == 0 ? "Test" : "Train"},                      // part of a split
        {'4', row % 4 == 0 ? "" : fixed_text(measure * measure, 2)}, // a quarter missing
        {'6', row % 6 == 0 ? "" : fixed_text(measure * measure, 2)}, // a sixth missing
        {'O', row % 7 == 0   ? ""
              : row % 2 == 0 ? "u"
                             : "v"}, // other text with gaps
        {'H', row % 7 == 0 ? ""
              : kind == 0  ? "low"
                           : "high"}, // telling text with gaps
    };
    text += '\n';
    for (const char letter : recipe) {
      text += cells.at(letter) + ",";
    }
  }
  return text;
}

/// "classify 3 from 1 2".
std::string shown(const Suggestion& suggestion) {
  std::string text = suggestion.task == Task::regression ? "regress " : "classify ";
  text += std::to_string(suggestion.target) + " from";
  for (const std::size_t feature : suggestion.features) {
    text += " " + std::to_string(feature);
  }
  return text;
}

std::string suggested(const std::string& header, std::string_view recipe) {
  return shown(read(file_of(header, recipe)).suggestion);
}

TEST_CASE("the target is found by its name, its place and its values") {
  CHECK(suggested("", "mxt") == "classify 2 from 0 1");
  CHECK(suggested("", "cmx") == "classify 0 from 1 2");
  CHECK(suggested("", "xxm") == "regress 2 from 0 1");
  CHECK(suggested("species,a,b,year", "tmxb") == "classify 0 from 1 2 3");
  CHECK(suggested("a,Survived,b,port", "xbmo") == "classify 1 from 0 2 3");
  CHECK(suggested("rooms,a,cost", "cxm") == "regress 2 from 0 1");
}

TEST_CASE("ids, row numbers, names and constants are not features") {
  CHECK(suggested("Id,a,b,kind", "rmxt") == "classify 3 from 1 2");
  CHECK(suggested(",time,force", "rxm") == "regress 2 from 1");
  CHECK(suggested("", "smxc") == "classify 3 from 1 2");
  CHECK(suggested("", "nbbc") == "classify 3 from 1 2");
  CHECK(suggested("patientId,a,b,kind,same", "smxt1") == "classify 3 from 1 2");
  CHECK(suggested("income,b,kind", "sxt") == "classify 2 from 0 1");
  CHECK(suggested("day,height", "rm") == "regress 1 from 0");
  CHECK(shown(read("hours,naps,pass\n1,4,n\n2,0,n\n3,2,y\n4,1,y\n").suggestion) ==
        "classify 2 from 0 1");
}

TEST_CASE("columns that restate the target are not features, whichever the target is") {
  const Imported fruit = read(file_of("fruit_label,fruit_name,subtype,mass,width", "ctumx"));
  CHECK(shown(fruit.suggestion) == "classify 0 from 3 4");
  CHECK(fruit.suggestion.reasons[2] == "gives the target away");
  CHECK(shown(suggest(fruit.table, fruit.profiles, 1)) == "classify 1 from 3 4");
  CHECK(suggested("cm,a,inches", "kxm") == "regress 2 from 1");
}

TEST_CASE("text with a few values is a feature, and with many only where numbers are too few") {
  CHECK(suggested("wet,cold,play", "oot") == "classify 2 from 0 1");
  CHECK(suggested("wet,a,b,play", "omxt") == "classify 3 from 0 1 2");
  CHECK(suggested("street,a,b,play", "wmxt") == "classify 3 from 1 2");
  CHECK(suggested("street,a,play", "wmt") == "classify 2 from 0 1");
}

TEST_CASE("classes at the end beat text at the start, and what describes a person is no target") {
  CHECK(suggested("a,b,c,d", "oxmb") == "classify 3 from 0 1 2");
  CHECK(suggested("", "gxmb") == "classify 3 from 0 1 2");
  CHECK(suggested("", "gxxm") == "regress 3 from 0 1 2");
  CHECK(suggested("a,b,c,d", "xoxm") == "regress 3 from 0 1 2");
  CHECK(suggested("a,b,c,d", "oxxm") == "classify 0 from 1 2 3");
  CHECK(suggested("price,a,b,furnished", "mxxo") == "regress 0 from 1 2 3");
  CHECK(suggested("a,class size,b,c", "xxxm") == "regress 3 from 0 1 2");
}

TEST_CASE("a nearly constant column is the target only as a flag with no better rival") {
  CHECK(suggested("", "c1xxp1") == "classify 0 from 2 3 4");
  CHECK(suggested("", "cxxf") == "classify 0 from 1 2 3");
  CHECK(suggested("a,b,c", "xmp") == "regress 1 from 0 2");
  CHECK(suggested("a,b,c", "xmf") == "classify 2 from 0 1");
}

TEST_CASE("y is the target, unless it is a coordinate") {
  CHECK(suggested("y,x1,x2,b", "mxxb") == "regress 0 from 1 2 3");
  CHECK(suggested("y,x", "mx") == "regress 0 from 1");
  CHECK(suggested("x,y,b", "xxb") == "classify 2 from 0 1");
}

TEST_CASE("a target is a guess unless a name settles it, and then the likely answers are given") {
  const auto likely = [](const std::string& header, std::string_view recipe) {
    const Suggestion made = read(file_of(header, recipe)).suggestion;
    CHECK(made.target_is_guess == !made.likely_targets.empty());
    return made.likely_targets;
  };
  using Columns = std::vector<std::size_t>;
  CHECK(likely("a,Species,b", "xtm").empty());
  CHECK(likely("a,b,price", "xxm").empty());
  CHECK(likely("a,b,c", "xxm") == Columns{2, 0});
  CHECK(likely("id,default,student,a,b", "rooxm") == Columns{1, 4, 2});
  CHECK(likely("label,a,outcome", "txb") == Columns{2, 0});
}

TEST_CASE("a count that starts again is an id, unless it is a time or classes that take turns") {
  CHECK(suggested("plant,species,a,b", "qGxm") == "classify 1 from 2 3");
  CHECK(suggested("trial no,a,b,class", "qxmt") == "classify 3 from 1 2");
  CHECK(suggested("day,species,a,b", "qGxm") == "classify 1 from 0 2 3");
  CHECK(suggested("", "qxm") == "classify 0 from 1 2");
}

TEST_CASE("large whole numbers that all differ can be a measurement") {
  std::string text;
  for (std::size_t row = 0; row < 60; ++row) {
    text += std::to_string(10'000 + scramble(row) % 80'000) + ",1." + std::to_string(row) + ",a\n";
  }
  CHECK(shown(read(text + "20000,2.5,b\n").suggestion) == "classify 2 from 0 1");
  CHECK(suggested("", "dxmt") == "classify 3 from 1 2"); // given out in order
}

TEST_CASE("a column that marks the test rows is neither target nor feature") {
  CHECK(suggested("a,b,c,train", "xxmT") == "regress 2 from 0 1");
  CHECK(suggested("a,b,c,inTestSet", "xxmb") == "regress 2 from 0 1");
  CHECK(suggested("a,b,c,part", "xxmS") == "regress 2 from 0 1");
  CHECK(suggested("a,b,c,stress test", "xxmb") == "classify 3 from 0 1 2");
}

TEST_CASE("no feature costs over a fifth of the rows, and text with gaps has to earn them") {
  CHECK(suggested("a,b,c,class", "xx4t") == "classify 3 from 0 1");
  CHECK(suggested("a,b,c,class", "xx6t") == "classify 3 from 0 1 2");
  CHECK(suggested("a,class", "4t") == "classify 1 from 0");
  CHECK(suggested("a,b,c,d,target", "xxOHm") == "regress 4 from 0 1 3");
}

TEST_CASE("one row in thousands is enough to make a column vary") {
  for (const std::size_t odd : {0U, 1234U, 2501U, 4999U}) {
    std::string text = "a,b,c\n";
    for (std::size_t row = 0; row < 5000; ++row) {
      text += "0." + std::to_string(row % 97) + (row == 4999 - odd ? ",1," : ",0,") +
              (row == odd ? "1\n" : "0\n");
    }
    CHECK(shown(read(text).suggestion) == "classify 2 from 0 1");
  }
}

TEST_CASE("declared types win over the cells") {
  const auto with = [](ColumnKind kind) {
    Sheet sheet({.names = {"a", "b"}, .declared = {{}, {ColumnRole::target, kind}}});
    const std::string rows = "1.5\x1F"
                             "0\x1E"
                             "2.5\x1F"
                             "1\x1E";
    REQUIRE(sheet.add_packed(repeated(rows, 10)));
    return shown(read_table(std::move(sheet)).finish()->suggestion);
  };
  CHECK(with(ColumnKind::number) == "regress 1 from 0");
  CHECK(with(ColumnKind::text) == "classify 1 from 0");
}

TEST_CASE("Orange's flags are followed") {
  const auto read_in = read("k\tw\tx\nd\tc\tc\nclass\tmeta\t\n1\t2\t3\n2\t5\t4\n");
  CHECK(shown(read_in.suggestion).ends_with(" 0 from 2"));
}

} // namespace
} // namespace knn

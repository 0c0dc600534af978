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
  CHECK(suggested("a,Survived,b,port", "xbmo") == "classify 1 from 0 2");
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

TEST_CASE("text is suggested only where numbers are too few") {
  CHECK(suggested("wet,cold,play", "oot") == "classify 2 from 0 1");
  CHECK(suggested("wet,a,b,play", "omxt") == "classify 3 from 1 2");
}

TEST_CASE("Orange's flags are followed") {
  const auto read_in = read("k\tw\tx\nd\tc\tc\nclass\tmeta\t\n1\t2\t3\n2\t5\t4\n");
  CHECK(shown(read_in.suggestion).ends_with(" 0 from 2"));
}

} // namespace
} // namespace knn

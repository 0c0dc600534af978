#include "documents/place.hpp"
#include "format/link_helpers.hpp"
#include "format/link_writer.hpp"
#include "scene/helpers.hpp"
#include "scene/random_command.hpp"

namespace knn {
namespace {

Link link_to(const Scene& scene) { return LinkWriter().write({scene}).value(); }

LinkReading read(std::string_view text, std::string packed = "") {
  return read_link(keys_of(text), std::move(packed));
}

bool mentions(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("a scene that settings describe has a short link with nothing packed") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"{}", "dataset=blobs"},
      {R"({"dataset": "iris", "k": 15, "metric": "manhattan", "hide": ["weights", "import"], "lock": ["points"]})",
       "dataset=iris&k=15&metric=manhattan&hide=import,weights&lock=points"},
      {R"({"task": "regression"})", "task=regression&dataset=sine"},
      {R"({"dataset": "digits", "testSize": 0.2, "seed": 4})",
       "dataset=digits&seed=4&testSize=0.2&stage=images"},
      {R"({"dataset": "moons", "size": 20000, "probe": [0.1, 1e21]})",
       "dataset=moons&size=20000&probe=0.1,1e+21"},
      {R"({"dataset": "iris", "table": {"features": [0, 1, 2, 3]}, "featureWeights": [1, 2, 0, 0.5]})",
       "dataset=iris&features=0,1,2,3&axes=2,3&featureWeights=1,2,0,0.5"}};
  for (const auto& [patch, expected] : cases) {
    const Scene scene = session_with(patch).scene();
    const Link link = link_to(scene);
    CHECK(link.readable == expected + "&version=2");
    CHECK(link.packed == "");
    CHECK(difference(read(link.readable).document->scene, scene) == "[]");
  }
}

TEST_CASE("whatever commands made a scene, its link restores it") {
  Random random(11);
  Session session;
  LinkWriter writer;
  std::size_t packed = 0;
  for (int step = 0; step < 1200; ++step) {
    static_cast<void>(session.dispatch(random_command(session.scene(), random)));
    if (step % 6 == 0) {
      const Link link = writer.write({session.scene()}).value();
      CAPTURE(link.readable);
      const LinkReading reading = read(link.readable, link.packed);
      REQUIRE(link_notice(reading.problems) == "");
      REQUIRE(difference(reading.document->scene, session.scene()) == "[]");
      packed += link.packed.empty() ? 0 : 1;
    }
  }
  CHECK(packed > 50);
}

TEST_CASE("a bad key or value is named, and the rest applies") {
  for (const auto& [bad, named] :
       std::vector<std::pair<std::string, std::string>>{{"colour=red", "\"colour\""},
                                                        {"p=0", "p must be"},
                                                        {"p=NaN", "\"NaN\""},
                                                        {"bandwidth=1e308", "1e+308"},
                                                        {"metric=manhatan", "manhatan"},
                                                        {"lock=points,pionts", "pionts"},
                                                        {"featureWeights=1,2,3", "featureWeights"},
                                                        {"features=0,9", "features"},
                                                        {"view=1,2", "view"},
                                                        {"probe=1", "probe"},
                                                        {"task=regression", "task"},
                                                        {"lesson=nothing", "nothing"},
                                                        {"version=3", "newer"}}) {
    CAPTURE(bad);
    const LinkReading reading = read("dataset=iris&k=15&" + bad);
    REQUIRE(reading.problems.size() == 1);
    CHECK(mentions(reading.problems[0], named));
    CHECK(reading.document->scene.settings.source.dataset == "iris");
    CHECK(reading.document->scene.settings.model.k == 15);
  }
  CHECK(read("lock=points,pionts").document->scene.locks(page_part.points));
  CHECK(!read("section-2").document);
  CHECK(mentions(link_notice(read("a&b&c&d&e&f").problems), "2 more problems"));
}

TEST_CASE("keys may be spelled as attributes, and columns by name") {
  const LinkReading reading = read("dataset=blobs&test-size=0.2&DATASEED=3&shading&features=x");
  CHECK(link_notice(reading.problems) == "");
  const Scene& scene = reading.document->scene;
  CHECK(scene.settings.test_size == 0.2);
  CHECK(scene.settings.source.seed == 3);
  CHECK(scene.settings.shading);
  CHECK(scene.data.features == std::vector<std::size_t>{0});
}

TEST_CASE("a setting changed by hand beside packed points is applied to them") {
  Session session = session_with(R"({"size": 40, "testSize": 0.25})");
  REQUIRE(session.dispatch(MovePoint{0, {1.0 / 3, 0.1 + 0.2}}));
  const Link link = link_to(session.scene());

  const Session resplit(read(link.readable + "&testSize=0.5&k=1", link.packed).document->scene);
  CHECK(examples_of(resplit).test.size() == 20);
  CHECK(examples_of(resplit).x == examples_of(session).x);
  CHECK(resplit.scene().settings.model.k == 1);
  CHECK(read(link.readable + "&dataset=iris", link.packed).document->scene.data.table.row_count() ==
        150);
}

TEST_CASE("packed points that are cut short anywhere are refused, and the settings still apply") {
  Session session = session_with(R"({"size": 5, "k": 3})");
  REQUIRE(session.dispatch(RemoveRows{{0}}));
  const Link link = link_to(session.scene());
  for (std::size_t length = 1; length < link.packed.size(); length += 3) {
    const LinkReading reading = read(link.readable, link.packed.substr(0, length));
    REQUIRE(reading.problems.size() == 1);
    REQUIRE(reading.document->scene.settings.model.k == 3);
  }
}

TEST_CASE("a table past the limit has no link") {
  Session session = session_with(R"({"size": 300000})");
  REQUIRE(session.dispatch(RemoveRows{{0}}));
  CHECK(!LinkWriter().write({session.scene()}));
}

TEST_CASE("a lesson's link is its name until the student has done something") {
  Session session;
  LessonPlayer player(session);
  open_document(*read("lesson=overfitting&theme=dark").document, session, player);
  CHECK(session.scene().settings.theme == ThemeChoice::dark);
  const auto link = [&] { return *LinkWriter().write(shared_document(session, player)); };
  CHECK(link().readable == "lesson=overfitting&version=2");
  CHECK(link().packed == "");

  player.record("7", true, "");
  player.go_to(1);
  const Document handed_in = *read(link().readable, link().packed).document;
  CHECK(handed_in.progress->step == 1);
  CHECK(handed_in.progress->steps[0].answer == "7");
  CHECK(difference(handed_in.scene, session.scene()) == "[]");
  CHECK(!handed_in.set_aside);
}

TEST_CASE("keys that a student types beside a lesson lift nothing") {
  const Scene start = read("lesson=overfitting").document->scene;
  REQUIRE(start.locks(setting_key.metric));
  for (const char* typed : {"lock=", "hide=", "metric=cosine", "dataset=iris"}) {
    const LinkReading reading = read_link(keys_of(std::string("lesson=overfitting&") + typed),
                                          std::string(), Origin::student);
    CHECK(difference(reading.document->scene, start) == "[]");
    CHECK(reading.problems.size() == 1);
  }
  LinkKeys keys;
  for (const auto& [key, value] : {std::pair{"lock", "points"}, {"lock", ""}, {"LOCK", "k"}}) {
    add_link_key(keys, key, value, Origin::student);
  }
  CHECK(keys == LinkKeys{{"lock", "points,k"}});
}

} // namespace
} // namespace knn

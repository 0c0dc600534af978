#include "documents/browser.hpp"

namespace knn {
namespace {

const std::string host = "https://course.example";

Address embed(std::string keys, std::string page = "/week-3#") {
  return {.keys = std::move(keys), .host = host, .page = std::move(page)};
}

Address exercise(const std::string& right, const std::string& question = "How many?") {
  const Challenge count{.kind = ChallengeKind::number, .text = question, .answer = right};
  Address address = embed("file=lesson.json");
  address.file = lesson_document(
      {.title = "Count", .steps = {{.scene = opening_scene(), .challenge = count}}});
  return address;
}

TEST_CASE("pages are told apart by what their addresses mean") {
  CHECK(same_page("/pluginfile.php/9/mod_resource/content/1/a.html",
                  "/pluginfile.php/9/mod_resource/content/12/a.html?forcedownload=0"));
  CHECK(same_page("/pages/knn#demo", "/pages/knn?module_item_id=4#demo"));
  CHECK(same_page("/pages/knn?module_item_id=9#", "/pages/knn?module_item_id=4#"));
  CHECK(same_page("/view.php?id=4#", "/view.php?lang=de&id=4#"));
  CHECK(!same_page("/view.php?id=4#", "/view.php?id=5#"));
  CHECK(!same_page("/pages/knn#a", "/pages/knn#b"));
  CHECK(!same_page("/week/1/a.html", "/week/2/a.html"));
}

TEST_CASE("an embed finds its work after the host has changed the page around it") {
  Storage storage;
  Address address = embed("dataset=moons&k=3");
  BrowserTab(storage, address).draw(1);
  address.above = {"dataset=moons&k=9", "dataset=iris"};
  address.page = "/week-3?from=mail#";
  address.keys += "&theme=dark&metric=cosine&lock=k";
  BrowserTab changed(storage, address);
  CHECK(changed.claim == Claim::continued);
  CHECK(changed.rows() == 91);
  CHECK(changed.session.scene().settings.theme == ThemeChoice::dark);
  CHECK(changed.session.scene().settings.model.metric == Metric::cosine);
  CHECK(changed.session.scene().locks(setting_key.k));

  Address neighbour = embed("dataset=moons&k=9");
  neighbour.below = {"dataset=moons&k=3&theme=dark"};
  CHECK(!BrowserTab(storage, neighbour).claim);
  CHECK(!BrowserTab(storage, embed("dataset=moons&k=3", "/week-4#")).claim);
  CHECK(!BrowserTab(storage, embed("dataset=iris&k=3")).claim);
  Address elsewhere = embed("dataset=moons&k=3");
  elsewhere.host = "https://other.example";
  CHECK(BrowserTab(storage, elsewhere).list().empty());
  CHECK(BrowserTab(storage).rows() == 90);
}

TEST_CASE("like embeds on one page keep their own work, whatever else comes above them") {
  Storage storage;
  Address second = embed("k=4");
  second.above = {"k=4"};
  BrowserTab(storage, second).draw(1);
  Address first = embed("k=4");
  first.above = {"k=7"};
  first.below = {"k=4"};
  second.above = {"k=7", "k=4"};
  CHECK(BrowserTab(storage, first).rows() == 90);
  CHECK(BrowserTab(storage, second).rows() == 91);
}

TEST_CASE("an embedded exercise that was closed is back on the next visit, with its answers") {
  Storage storage;
  BrowserTab tab(storage, exercise("5"));
  tab.answer("5");
  tab.desk.leave_lesson();
  tab.draw(1);
  CHECK(tab.desk.has_left_exercise());
  const BrowserTab later(storage, exercise("5"), tab.id());
  REQUIRE(later.player.lesson());
  CHECK(later.player.progress().steps[0].answer == "5");
}

TEST_CASE("an embed in which another's attempt was opened comes back to its own") {
  Storage storage;
  Address other = exercise("7", "Which?");
  other.page = "/week-4#";
  BrowserTab(storage, other).answer("7");
  BrowserTab tab(storage, exercise("5"));
  tab.answer("5");
  tab.open(tab.list()[1]["id"]);
  CHECK(BrowserTab(storage, exercise("5"), tab.id()).player.progress().steps[0].answer == "5");
}

TEST_CASE("a corrected lesson reaches a returning student, whose answer is marked again") {
  Storage storage;
  BrowserTab(storage, exercise("5")).answer("5");
  for (const char* question : {"How many?", "How many ?"}) {
    BrowserTab later(storage, exercise("6", question));
    CHECK(later.player.lesson()->steps[0].challenge.answer == "6");
    CHECK(later.player.progress().steps[0].answer == "5");
    CHECK(!later.player.progress().steps[0].done);
    later.player.record("5", false, "");
    CHECK(later.list().size() == 1);
  }
}

TEST_CASE("a host that may read imports is not shown those made where it could not") {
  Storage storage;
  BrowserTab(storage, embed("k=3")).import("mine", 7);
  Address reading = embed("k=3");
  reading.receives_imports = true;
  BrowserTab tab(storage, reading);
  CHECK(tab.rows() == 90);
  CHECK(tab.list()[0]["mayOpen"] == false);
  CHECK(!tab.desk.open(tab.list()[0]["id"], {}, Opening::chosen));
}

TEST_CASE("rows that a host supplies are the student's only once they are edited") {
  Storage storage;
  BrowserTab tab(storage, embed("k=3"));
  for (const int x : {1, 2, 3}) {
    REQUIRE(apply_patch(tab.session, Json::parse(R"({"data": {"y": ["a"], "X": [[0, )" +
                                                 std::to_string(x) + "]]}}")));
  }
  CHECK(tab.list().empty());
  tab.draw(1);
  CHECK(tab.list().size() == 1);
}

} // namespace
} // namespace knn

#include "api/builder_form.hpp"
#include "documents/browser.hpp"
#include "format/lesson_json.hpp"

namespace knn {
namespace {

TEST_CASE("browsing makes no document, and other rows leave the earlier work as it was") {
  Storage storage;
  BrowserTab tab(storage);
  for (const char* dataset : {"iris", "moons", "sine", "custom", "blobs"}) {
    tab.send(SetSetting{"dataset", dataset});
    tab.send(SetSetting{"k", 3.0});
  }
  CHECK(tab.names().empty());
  CHECK(storage.values.size() == 1);

  tab.draw(1);
  tab.import("first", 7);
  tab.import("first", 8);
  tab.send(SetSetting{"dataset", "iris"});
  BrowserTab later(storage, {}, tab.id());
  CHECK(later.session.scene().settings.source.dataset == "iris");
  CHECK(later.names() == Names{"first", "first", "Blobs"});
  later.open(later.list()[1]["id"]);
  CHECK(later.session.scene().data.table.columns[0].cells[0] == 7);
}

TEST_CASE("undo leads back into the same document, and undoing its only edit unlists it") {
  Storage storage;
  BrowserTab tab(storage);
  tab.draw(1);
  const std::string id = tab.id();
  tab.send(SetSetting{"dataset", "iris"});
  tab.send(Undo{});
  tab.draw(2);
  CHECK(tab.id() == id);
  CHECK(tab.list().size() == 1);
  tab.send(Undo{});
  tab.send(Undo{});
  CHECK(tab.list().empty());
}

TEST_CASE("two tabs that change one document both keep their work, and delete only their own") {
  Storage storage;
  BrowserTab first(storage);
  first.draw(1);
  BrowserTab second(storage);
  CHECK(second.claim == Claim::continued);
  second.draw(2);
  CHECK(second.list().size() == 1);
  first.draw(3);
  first.draw(4);
  CHECK(second.list().size() == 2);
  second.remove(second.id());
  CHECK(second.rows() == 90);
  CHECK(!second.session.can_undo());
  REQUIRE(second.list().size() == 1);
  CHECK(second.list()[0]["rows"] == 93);
}

TEST_CASE("going on with a document over many visits leaves one entry, which deletes whole") {
  Storage storage;
  for (int visit = 0; visit < 9; ++visit) {
    BrowserTab(storage).draw(visit);
  }
  BrowserTab tab(storage);
  CHECK(tab.rows() == 99);
  CHECK(tab.list().size() == 1);
  tab.remove(tab.id());
  CHECK(storage.values.empty());
}

TEST_CASE("no number of documents pushes one out") {
  Storage storage;
  BrowserTab tab(storage);
  tab.import("oldest", 0);
  const Json oldest = storage.values.begin()->second;
  for (int copy = 0; copy < 250; ++copy) {
    Json record = oldest;
    record.update({{"id", "other" + std::to_string(copy)}, {"savedAt", ++storage.time}});
    storage.values[Json::array({"record", record["id"]})] = record;
  }
  tab.import("newest", 1);
  CHECK(tab.list().size() == 252);
}

TEST_CASE("each task's rows are a document of their own, and a reload joins them again") {
  Storage storage;
  BrowserTab tab(storage);
  tab.import("mine", 7);
  tab.send(SetSetting{"task", "regression"});
  tab.draw(1);
  BrowserTab later(storage, {}, tab.id());
  CHECK(difference(later.session.scene(), tab.session.scene()) == "[]");
  later.send(SetSetting{"task", "classification"});
  later.draw(1);
  CHECK(later.names() == Names{"mine", "Sine"});

  later.remove(later.list()[1]["id"]);
  CHECK(!later.session.scene().other_task);
  CHECK(!later.backup(later.id()).scene.other_task);
}

TEST_CASE("going back to a draft's step takes nothing from the tables on screen") {
  Storage storage;
  BrowserTab tab(storage);
  tab.import("mine", 7);
  tab.send(SetSetting{"task", "regression"});
  tab.draw(1);
  const std::size_t rows = tab.rows();
  tab.desk.begin_draft(LessonBuilder(tab.session.scene()));
  tab.draw(2);
  REQUIRE(tab.desk.builder()->add_step(0, tab.session.scene()));
  tab.desk.show_step(0);
  tab.save();
  BrowserTab later(storage, {}, tab.id());
  CHECK(later.rows() == rows);
  CHECK(later.names() == Names{"", "Sine", "mine"});
  CHECK(later.list()[1]["rows"] == rows + 1);
  later.send(SetSetting{"task", "classification"});
  CHECK(later.session.scene().data.name == "mine");
}

TEST_CASE("only a visit or a lesson looks for earlier work, and only once") {
  Storage storage;
  BrowserTab(storage).draw(1);
  BrowserTab tab(storage);
  tab.desk.begin_draft(LessonBuilder(tab.session.scene()));
  CHECK(!tab.desk.earlier_work());
  REQUIRE(tab.desk.receive({opening_scene()}, Sender::student));
  CHECK(!tab.desk.earlier_work());
}

TEST_CASE("another sample with the same hand-made points is the same document") {
  Storage storage;
  BrowserTab tab(storage);
  tab.draw(1);
  for (const double noise : {0.1, 0.2}) {
    tab.send(SetSetting{"noise", noise});
  }
  REQUIRE(tab.list().size() == 1);
  CHECK(tab.list()[0]["rows"] == 91);
}

TEST_CASE("two tabs that write in one draft keep both") {
  Storage storage;
  BrowserTab first(storage);
  first.desk.begin_draft(LessonBuilder(opening_scene()));
  CHECK(first.list().empty());
  REQUIRE(describe_draft(*first.desk.builder(), {{"title", "A"}}));
  first.save();
  BrowserTab second(storage);
  second.open(second.list()[0]["id"]);
  REQUIRE(describe_draft(*second.desk.builder(), {{"title", "B"}}));
  second.save();
  REQUIRE(describe_draft(*first.desk.builder(), {{"title", "C"}}));
  CHECK(first.names() == Names{"C", "B"});
}

TEST_CASE("a lesson keeps its progress when it is left, until the student starts afresh") {
  Storage storage;
  BrowserTab tab(storage);
  tab.draw(1);
  tab.start_lesson(*read_lesson("vote"));
  tab.answer("pear");
  tab.start_lesson(*read_lesson("ties"));
  tab.desk.leave_lesson();
  CHECK(tab.names() == Names{"The vote", "Blobs"});
  CHECK(BrowserTab(storage).rows() == 91);

  tab.start_lesson(*read_lesson("vote"));
  CHECK(tab.claim == Claim::continued);
  CHECK(tab.player.progress().steps[0].answer == "pear");
  tab.desk.start_afresh();
  CHECK(tab.player.progress().steps[0].answer == "");
  tab.answer("apple");
  CHECK(tab.names() == Names{"The vote", "The vote", "Blobs"});
  BrowserTab later(storage, {"lesson=vote"}, tab.id());
  later.desk.leave_lesson();
  CHECK(later.rows() == 91);
}

TEST_CASE("of two tabs in one attempt, the next visit goes on with the one that got further") {
  Storage storage;
  BrowserTab first(storage, {"lesson=vote"});
  first.answer("pear");
  first.save();
  BrowserTab stale(storage, {"lesson=vote"});
  first.answer("apple");
  first.save();
  stale.answer("lemon");
  stale.save();
  CHECK(stale.names() == Names{"The vote", "The vote"});
  CHECK(BrowserTab(storage, {"lesson=vote"}).player.progress().steps[0].done);
}

TEST_CASE("a table that is imported in a lesson outlasts the step's next data set") {
  Storage storage;
  BrowserTab tab(storage);
  tab.start_lesson({.title = "Free", .steps = {{.text = "Try.", .scene = opening_scene()}}});
  tab.import("mine", 7);
  tab.player.reset();
  CHECK(std::ranges::count(tab.names(), "mine") == 1);
}

TEST_CASE("a hand-in is a document of its own, which the plain address does not show") {
  Storage storage;
  BrowserTab student(storage);
  student.start_lesson(*read_lesson("vote"));
  student.answer("pear");
  const Address link{.keys = "packed=abc",
                     .file = shared_document(student.session, student.player)};

  Storage teachers;
  BrowserTab(teachers).draw(1);
  for (int reading = 0; reading < 2; ++reading) {
    BrowserTab reader(teachers, link);
    CHECK(!address_document(reader.desk, reader.session, reader.player));
  }
  BrowserTab plain(teachers);
  CHECK(plain.rows() == 91);
  CHECK(plain.list().size() == 2);
  CHECK(plain.list()[0]["kind"] == "hand-in");
}

TEST_CASE("a hand-in stays as it was sent, and whoever answers in it gets a copy") {
  Storage storage;
  BrowserTab student(storage);
  student.start_lesson(*read_lesson("vote"));
  student.answer("pear");
  const Address link{.keys = "packed=a", .file = shared_document(student.session, student.player)};
  Storage teachers;
  BrowserTab teacher(teachers, link);
  teacher.player.go_to(1);
  teacher.player.go_to(0);
  CHECK(teacher.list().size() == 1);
  teacher.answer("apple");
  BrowserTab again(teachers, link);
  CHECK(again.player.progress().steps[0].answer == "pear");
  REQUIRE(again.list().size() == 2);
  CHECK(again.backup(again.list()[0]["id"]).progress->steps[0].answer == "apple");
}

TEST_CASE("a reload of an address that holds the drawing stays in its document") {
  Storage storage;
  BrowserTab tab(storage);
  tab.draw(1);
  BrowserTab reloaded(storage, {.keys = "packed=a", .file = Document{tab.session.scene()}},
                      tab.id());
  CHECK(reloaded.list()[0]["onScreen"] == true);
  reloaded.draw(2);
  CHECK(reloaded.list().size() == 1);
}

TEST_CASE("the copy of a table that a draft's step shows is neither continued nor left behind") {
  Storage storage;
  BrowserTab tab(storage);
  tab.import("mine", 7);
  const std::string table = tab.id();
  tab.desk.begin_draft(LessonBuilder(tab.session.scene()));
  tab.desk.show_step(0);
  tab.save();
  BrowserTab next(storage);
  CHECK(next.id() == table);
  next.remove(table);
  CHECK(storage.values.empty());
}

TEST_CASE("the address holds drawings, but no imported row and no answer") {
  Storage storage;
  BrowserTab tab(storage);
  const auto address = [&] { return address_document(tab.desk, tab.session, tab.player); };
  tab.draw(1);
  CHECK(address()->scene.data.table.row_count() == 91);
  tab.import("mine", 7);
  CHECK(!address());
  tab.send(SetSetting{"task", "regression"});
  CHECK(!address()->scene.other_task);
  tab.start_lesson(*read_lesson("vote"));
  tab.answer("pear");
  CHECK(!address()->progress);
}

TEST_CASE(
    "work that storage refuses is told of, can still be opened, and is stored once there is room") {
  Storage storage;
  BrowserTab tab(storage);
  tab.import("old", 1);
  storage.is_full = true;
  tab.import("new", 2);
  tab.send(SetSetting{"dataset", "iris"});
  const Json entry = tab.list()[0];
  CHECK(entry["unstored"] == true);
  CHECK(work_at_risk(tab.desk, true) == entry["id"].get<std::string>());
  tab.open(entry["id"]);
  CHECK(tab.session.scene().data.name == "new");

  storage.is_full = false;
  tab.remove(tab.list()[1]["id"]);
  CHECK(work_at_risk(tab.desk, true) == "");
  CHECK(BrowserTab(storage).names() == Names{"new"});
}

} // namespace
} // namespace knn

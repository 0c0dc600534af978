#include "base/random.hpp"
#include "data/columns.hpp"
#include "documents/imports.hpp"
#include "documents/unused_columns.hpp"
#include "format/lesson_json.hpp"
#include "format/link_helpers.hpp"
#include "format/packed_column.hpp"
#include "format/packing.hpp"
#include "format/scene_file.hpp"
#include "scene/helpers.hpp"

#include <bit>
#include <cmath>

namespace knn {
namespace {

using doctest::Contains;

constexpr std::string_view patients =
    R"({"data": {"X": [[1, 2], [3, 4], [5, 6]], "y": ["ill", "well", "Mrs Secret"], "featureNames": ["age", "dose"]}})";

Session session_with_import() {
  const Dataset data = session_with(patients).scene().data;
  Session session;
  REQUIRE(
      session.dispatch(LoadTable{"patients.csv", data.table, {Task::classification, 2, {0, 1}}}));
  return session;
}

doctest::String refusal_of_file(std::string_view bytes) {
  return refusal(read_scene_file(bytes)).c_str();
}

TEST_CASE("every double comes back bit for bit") {
  Random random(3);
  for (const double scale : {1.0, 10.0, 1e3, 1e9}) {
    std::vector<double> cells = {-0.0,  0.1 + 0.2,          5e-324, 1e60,
                                 -1e60, 9007199254740993.0, 1e15,   missing_cell};
    while (cells.size() < 3000) {
      const double number = random.uniform(-1000, 1000);
      cells.push_back(random.below(9) == 0 ? number : std::round(number * scale) / scale);
    }
    const auto back = unpack_column(pack_column(number_column("x", cells)))->cells.to_vector();
    const auto bits = [](double cell) { return std::bit_cast<std::uint64_t>(cell); };
    CHECK(std::ranges::equal(back, cells, {}, bits, bits));
  }
}

TEST_CASE("a measurement with one decimal takes one byte") {
  CHECK(pack_column(number_column("", std::vector<double>(1000, 5.1))).size() < 1010);
}

TEST_CASE("cells that no table may hold are refused") {
  CHECK(!unpack_column(pack_column(number_column("x", std::vector{1e308}))));
  CHECK(!unpack_column(pack_column(number_column("x", std::vector<double>(max_rows + 1)))));
}

TEST_CASE("a text that was deleted is not packed") {
  Session session = session_with(patients);
  REQUIRE(pack({session.scene()}).bytes().find("Secret") != std::string::npos);
  REQUIRE(session.dispatch(RemoveClass{"Mrs Secret"}));
  CHECK(pack({session.scene()}).bytes().find("Secret") == std::string::npos);
}

TEST_CASE("moving a point changes only the parts of its two columns") {
  Session session;
  const Packing before = pack({session.scene()});
  REQUIRE(session.dispatch(MovePoint{3, {1, 2}}));
  const Packing after = pack({session.scene()});
  std::vector<bool> same;
  for (std::size_t part = 1; part < after.part_count(); ++part) {
    same.push_back(after.has_same_part(part, before));
  }
  CHECK(same == std::vector{false, false, true, true});
}

TEST_CASE("what is shared holds neither the other task's rows nor what a lesson set aside") {
  Session session = session_with_import();
  REQUIRE(session.dispatch(SetSetting{"task", "regression"}));
  LessonPlayer player(session);
  CHECK(pack(current_document(session, player)).bytes().find("Secret") != std::string::npos);
  CHECK(!shared_document(session, player).scene.other_task);

  player.start(*read_lesson("overfitting"));
  player.record("7", true, "");
  CHECK(pack(shared_document(session, player)).bytes().find("Secret") == std::string::npos);
}

TEST_CASE("columns that no model reads are shared only when they are asked for") {
  const Document document{session_with(R"({"table": {"target": "kind", "features": ["b", "a"],
    "columns": [{"name": "email", "values": ["ann@x", "bo@x"]}, {"name": "a", "values": [1, 2]},
                {"name": "kind", "values": ["u", "v"]}, {"name": "note", "values": ["Late", "Ill"]},
                {"name": "b", "values": [3, 5]}]}})")
                              .scene()};
  CHECK(unused_columns(document) == std::vector<std::string>{"email", "note"});
  const std::string bytes = pack(for_sharing(document, {"note"})).bytes();
  CHECK(bytes.find("@x") == std::string::npos);
  CHECK(bytes.find("Late") != std::string::npos);
  CHECK(state_of(read_scene_file(bytes)->scene)["data"] == state_of(document.scene)["data"]);
  CHECK(unused_columns({session_with(R"({"dataset": "iris"})").scene()}).empty());

  // A teacher chooses for the lesson's tables, and a student passes those on as they are.
  const Lesson lesson{.title = "T", .steps = {{.text = "Look.", .scene = document.scene}}};
  CHECK(unused_columns(draft_document(lesson)).size() == 2);
  CHECK(unused_columns(lesson_document(lesson)).empty());
}

TEST_CASE("only the author's copy of a lesson opens as a draft") {
  const Lesson lesson{.title = "T", .steps = {{.text = "Look.", .scene = opening_scene()}}};
  CHECK(read_draft_file(*scene_file_json(draft_document(lesson)))->lesson == lesson);
  CHECK(read_draft_file(lesson_json(lesson).dump())->is_draft);
  const std::string copy = *scene_file_json(for_sharing(draft_document(lesson), {}));
  CHECK(read_scene_file(copy)->lesson == lesson);
  CHECK(refusal(read_draft_file(copy)) == Contains("student's copy"));
}

TEST_CASE("a bad scene file is refused with its cause") {
  const Document document{opening_scene()};
  const std::string json = *scene_file_json(document);
  const std::string packed = pack(document).bytes();
  CHECK(refusal_of_file("\xEF\xBB\xBF" + json) == "");
  CHECK(refusal_of_file(json.substr(0, json.size() / 2)) == Contains("cut short"));
  CHECK(refusal_of_file(packed.substr(0, packed.size() - 1)) == Contains("cut short"));
  CHECK(refusal_of_file(packed + "x") == Contains("damaged"));
  CHECK(refusal_of_file(R"({"rows": []})") == Contains("not a scene"));
  CHECK(refusal_of_file(R"({"version": 1, "k": "five"})") == Contains("\"five\""));
  CHECK(refusal_of_file(R"({"version": 1, "packed": 3, "table": {}})") == Contains("packed"));
  CHECK(refusal_of_file(R"({"version": 3, "novelty": 1})") == Contains("newer"));
  Packing newer = pack(document);
  newer.head["version"] = 3;
  CHECK(refusal_of_file(newer.bytes() + "another layout") == Contains("newer"));
  CHECK(!check_file_size(200'000'001));
  CHECK(check_file_size(200'000'000));
}

TEST_CASE("rows count as imported by where they came from") {
  const auto received = [](const Scene& scene, Sender sender) {
    Document document{scene};
    REQUIRE(admit(document, sender, opening_scene()));
    return holds_import(document);
  };
  CHECK(received(session_with(patients).scene(), Sender::student_in_frame));
  CHECK(!received(opening_scene(), Sender::student_in_frame));
  CHECK(!received(session_with_import().scene(), Sender::host));
  CHECK(received(session_with_import().scene(), Sender::address));

  Document file{opening_scene()};
  CHECK(!admit(file, Sender::student, session_with(R"({"lock": ["k"]})").scene()));
}

TEST_CASE("a host learns nothing of imported rows from the state or from refusals") {
  Session session = session_with_import();
  std::string heard = state_without_rows(session.scene()).dump();
  for (const char* patch :
       {R"({"featureWeights": [1, 1, 1]})", R"({"table": {"target": "age"}})",
        R"({"table": {"imported": false}})", R"({"testSize": 0.5, "stratify": true})"}) {
    const std::string message = refusal(patch_blindly(session, Json::parse(patch)));
    CHECK(message != "");
    heard += message;
  }
  for (const char* secret : {"patients", "dose", "Secret", "ill"}) {
    CHECK(heard.find(secret) == std::string::npos);
  }
  CHECK(refusal(patch_blindly(session, {{"k", 0}})).starts_with("k must be"));
  REQUIRE(patch_blindly(session, {{"task", "regression"}}));
  CHECK(holds_import({session.scene()}));
  REQUIRE(patch_blindly(session, {{"otherTask", nullptr}}));
  CHECK(!holds_import({session.scene()}));
}

} // namespace
} // namespace knn

#include "format/link_helpers.hpp"
#include "format/link_reader.hpp"
#include "format/migration.hpp"
#include "format/packing.hpp"
#include "format/scene_file.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

constexpr auto two_more_versions = std::to_array<Migration>({
    [](Json& head) { head["passed"].push_back("1 to 2"); },
    [](Json& head) { head["passed"].push_back("2 to 3"); },
});

Json migrated(std::string_view text) {
  Json head = Json::parse(text);
  const Status status = migrate(head, two_more_versions);
  return status ? head : Json(status.error().message);
}

TEST_CASE("a head passes the migrations from its own version on, in order") {
  const Json both = Json::array({"1 to 2", "2 to 3"});
  CHECK(migrated(R"({"version": 1})") == Json{{"version", 3}, {"passed", both}});
  CHECK(migrated(R"({"k": 3})")["passed"] == both);
  CHECK(migrated(R"({"version": 2})")["passed"] == Json::array({"2 to 3"}));
  CHECK(migrated(R"({"version": 3})") == Json{{"version", 3}});
  CHECK(migrated(R"({"lesson": {"version": 2, "steps": [{"scene": {"version": 2}}]}})") ==
        Json::parse(R"({"lesson": {"version": 3, "steps": [{"scene": {"version": 3}}]},
                        "passed": ["2 to 3"]})"));
}

TEST_CASE("a version that is unknown, or unlike the one around it, is refused") {
  CHECK(migrated(R"({"version": 4})") ==
        "This was saved by a newer playground, in format version 4. This one reads version 3.");
  CHECK(migrated(R"({"version": 0})") == "version must be 3, not 0.");
  CHECK(migrated(R"({"version": 1.5})") == "version must be 3, not 1.5.");
  CHECK(migrated(R"({"version": "1"})") == "version must be 3, not \"1\".");
  CHECK(migrated(R"({"version": 2, "otherTask": {"version": 1}})") == "version must be 2, not 1.");
}

TEST_CASE("everything that is stored comes in by the one entry") {
  const std::string newer =
      "This was saved by a newer playground, in format version 3. This one reads version 2.";
  for (const char* file :
       {R"({"version": 3})", R"({"version": 3, "steps": []})", R"({"version": 3, "draft": {}})",
        R"({"version": 1, "lesson": {"version": 3}})",
        R"({"version": 3, "lesson": "vote", "progress": {}})",
        R"({"version": 1, "steps": [{"scene": {"version": 3}}]})"}) {
    CAPTURE(file);
    CHECK(refusal(read_scene_file(file)) == newer);
    CHECK(refusal(read_draft_file(file)) == newer);
  }
  Packing packing = pack({opening_scene()});
  packing.head["version"] = 3;
  CHECK(refusal(read_scene_file(packing.bytes())) == newer);
  CHECK(read_link({}, packing.bytes()).problems == std::vector{newer});
  CHECK(read_link(keys_of("k=3&version=3"), std::string()).problems == std::vector{newer});
  Session session;
  CHECK(refusal(apply_patch(session, {{"version", 3}})) == newer);
}

TEST_CASE("a stored scene loads as it is written, even with the opening scene's table") {
  Json state = state_of(opening_scene());
  state["dataset"] = "moons";
  CHECK(load_document(state)->scene.data.table == opening_scene().data.table);
  Session session;
  REQUIRE(apply_patch(session, state));
  CHECK(session.scene().data.table != opening_scene().data.table);
}

} // namespace
} // namespace knn

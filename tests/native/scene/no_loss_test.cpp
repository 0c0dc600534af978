// Changing one thing, or changing it and back, takes nothing else away.
#include "analysis/column_choice.hpp"
#include "scene/helpers.hpp"

namespace knn {
namespace {

void send(Session& session, const Command& command) {
  REQUIRE(refusal(session.dispatch(command)) == "");
}

Json rows_of(const Session& session) { return state_of(session.scene())["data"]; }

TEST_CASE("a drawing comes back after whole numbers in regression") {
  Session session;
  send(session, AddPoints{{{1, 1}}, "plum"});
  const Dataset drawn = session.scene().data;
  send(session, SetSetting{"task", "regression"});
  SUBCASE("drawn") {
    send(session, SetSetting{"dataset", "custom"});
    send(session, AddPoints{{{1, 2}, {3, 4}}});
  }
  SUBCASE("loaded") {
    REQUIRE(apply_patch(session, Json::parse(R"({"data": {"X": [[1], [3]], "y": [2, 4]}})")));
  }
  send(session, SetSetting{"task", "classification"});
  CHECK(session.scene().data == drawn);
  send(session, SetSetting{"task", "regression"});
  CHECK(rows_of(session)["y"] == Json{2, 4});
}

TEST_CASE("points drawn in regression never turn into classes") {
  Session session = session_with(R"({"task": "regression"})");
  send(session, ClearPoints{});
  send(session, AddPoints{{{1, 2}, {3, 4}}});
  send(session, SetSetting{"task", "classification"});
  CHECK(session.scene().data == opening_scene().data);
}

TEST_CASE("an emptied plot is the student's own, which no sample replaces") {
  Session session = session_with(R"({"size": 3, "lock": ["dataset"]})");
  const auto lineage = session.scene().data.lineage.loaded;
  SUBCASE("cleared") {
    send(session, ClearPoints{});
    CHECK(session.scene().data.lineage.loaded != lineage);
  }
  SUBCASE("erased") {
    send(session, RemoveRows{{0, 1, 2}});
    CHECK(session.scene().data.lineage.loaded == lineage);
  }
  send(session, Undo{});
  CHECK(session.scene().settings.source.dataset == "blobs");
  send(session, Redo{});
  send(session, AddPoints{{{1, 1}}, "plum"});
  for (const std::string key : {"size", "noise", "dataSeed"}) {
    CHECK_FALSE(setting(SettingKey{key}).applies(session.scene().settings));
    send(session, SetSetting{key, 1.0});
  }
  CHECK(rows_of(session) == Json::parse(R"({"X": [[1, 1]], "y": ["plum"]})"));
  CHECK_FALSE(setting(setting_key.truth).applies(session.scene().settings));
  CHECK_FALSE(session.dispatch(SetSetting{"dataset", "iris"}));
}

TEST_CASE("another sample keeps what was done by hand") {
  const auto edit = [](Session& session) {
    send(session, RenameClass{"plum", "damson"});
    send(session, AddPoints{{{1, 1}}, "damson"});
    send(session, RemoveRows{{3, 4}});
  };
  Session session;
  edit(session);
  const auto lineage = session.scene().data.lineage.loaded;
  send(session, SetSetting{"noise", 0.8});
  send(session, SetSetting{"dataSeed", 5.0});
  send(session, SetSetting{"size", 120.0});
  Session expected = session_with(R"({"noise": 0.8, "dataSeed": 5, "size": 120})");
  edit(expected);
  CHECK(rows_of(session) == rows_of(expected));
  CHECK(session.scene().data.lineage.loaded == lineage);

  send(session, MovePoint{0, {2, 2}});
  send(session, RemoveClass{"damson"});
  const std::size_t rows = session.scene().data.table.row_count();
  const bool moved_stays = rows_of(session)["X"][0] == Json{2, 2};
  send(session, SetSetting{"noise", 0.1});
  CHECK(session.scene().data.table.row_count() == rows);
  CHECK(session.scene().data.classes.size() == 2);
  CHECK(moved_stays);
  CHECK(rows_of(session)["X"].back() == Json{2, 2});
}

TEST_CASE("another sample of untouched points is just that sample, at the same slice") {
  Session session = session_with(R"({"dataset": "fruit"})");
  send(session, SetSlice{1, 7.77});
  send(session, SetSetting{"dataSeed", 3.0});
  CHECK(table_is_from_source(session.scene()));
  CHECK(session.scene().data.slice[1] == 7.77);
}

TEST_CASE("other targets and back leave the features, weights, axes and classes as they were") {
  for (const std::string patch : {R"({"featureWeights": [2, 3]})", R"({"dataset": "iris"})",
                                  R"({"dataset": "penguins"})", R"({"dataset": "sine"})"}) {
    Session session = session_with(patch);
    if (session.scene().settings.task == Task::classification) {
      send(session, AddClass{});
    }
    const Scene start = session.scene();
    const auto choose = [&](std::size_t target) {
      send(session, choice_with_target(session.scene(), target));
    };
    const auto check_back = [&] {
      choose(start.data.target);
      CAPTURE(patch);
      CHECK(session.scene().settings == start.settings);
      CHECK(session.scene().data.features == start.data.features);
      CHECK(session.scene().data.axes == start.data.axes);
      CHECK(session.scene().data.classes == start.data.classes);
    };
    for (std::size_t column = 0; column < start.data.target; ++column) {
      choose(column);
      check_back();
    }
    for (std::size_t column = 0; column < start.data.target; ++column) {
      choose(column);
    }
    check_back();
  }
}

TEST_CASE("a feature that is ticked again has its weight") {
  Session session = session_with(R"({"featureWeights": [2, 3]})");
  send(session, ChooseColumns{Task::classification, 2, {0}});
  send(session, ChooseColumns{Task::classification, 2, {0, 1}});
  CHECK(session.scene().settings.model.feature_weights == std::vector<double>{2, 3});
}

} // namespace
} // namespace knn
